// The earlier answers that a piece of work keeps.
import type { Answer } from "./work";

const MOST_ANSWERS = 40;

export const isSamePlan = <Plan>(one: Plan, other: Plan): boolean =>
  one === other || JSON.stringify(one) === JSON.stringify(other);

/** One that was handed out always stays. The last of a series goes only after those that were revised. */
function withoutLeastWanted<Job, Plan>(answers: Answer<Job, Plan>[]): Answer<Job, Plan>[] {
  const spare = answers.slice(0, -1).filter((answer) => !answer.isHandedOut);
  const isRevised = (answer: Answer<Job, Plan>): boolean =>
    answers[answers.indexOf(answer) + 1].series === answer.series;

  const dropped = spare.find(isRevised) ?? spare[0];
  return answers.filter((answer) => answer !== dropped);
}

/** `supersedes` is a passing answer, such as one for half a name, which this takes the place of. */
export function withAnswer<Job, Plan>(
  answers: Answer<Job, Plan>[],
  answer: Answer<Job, Plan>,
  supersedes?: Answer<Job, Plan>,
): Answer<Job, Plan>[] {
  const kept = answers.filter((other) => other !== supersedes || other.isHandedOut);

  // The same plan again only brings the last answer's job up to date, unless that is to stay as it was handed out.
  const last = kept.at(-1);
  if (last && isSamePlan(last.plan, answer.plan)) {
    if (last.isHandedOut && !answer.isHandedOut) return kept;
    return [...kept.slice(0, -1), { ...answer, at: last.at, label: last.label }];
  }

  const all = [...kept, answer];
  return all.filter(({ isHandedOut }) => !isHandedOut).length > MOST_ANSWERS ? withoutLeastWanted(all) : all;
}
