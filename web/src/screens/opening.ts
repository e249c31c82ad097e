// From an address or a file to open work.
//
// An address is what follows the # in the page's own: the ID of stored work, or "new-KIND-START" for work that nobody has
// changed yet, which is not stored.
import { migrated } from "../version1/migrate";
import { oldSheets } from "../version1/stored";
import { Keeper } from "../work/keeper";
import { newKey } from "../work/keys";
import { listWorks, readWork } from "../work/store";
import { type Work, newWork, parseWork } from "../work/work";
import { KINDS, kindNamed } from "./kinds";

const MOST_FILE_MB = 100;

function keepAtOnce(work: Work, id: string): Keeper {
  const keeper = new Keeper(kindNamed(work.kind), work, id);
  keeper.editor.claim();
  return keeper;
}

function parseNamed(name: string, data: unknown): Work {
  try {
    return parseWork(data, KINDS);
  } catch (error) {
    throw new Error(`${name} ${(error as Error).message}`, { cause: error });
  }
}

/** Throws an error that says why it does not open. */
export async function openAddress(address: string): Promise<Keeper> {
  const [, kindName, startName] = /^new-(\w+)-(\w+)$/.exec(address) ?? [];
  const kind = KINDS.find(({ name }) => name === kindName);
  if (kind && Object.hasOwn(kind.starts, startName)) {
    const { name, job } = kind.starts[startName];
    return new Keeper(kind, newWork(kind.name, name, job()), newKey());
  }

  const stored = await readWork(address).catch(() => undefined);
  if (stored) {
    const work = parseNamed("That work", stored.work);
    return new Keeper(kindNamed(work.kind), work, stored.id, stored.revision);
  }

  const old = oldSheets().find(({ id }) => id === address);
  if (old) return keepAtOnce(migrated(old), old.id);
  throw new Error("That work is not in this browser; if it was saved to a file, open the file");
}

/** It becomes new work, so that it never takes the place of any. */
export async function openFile(file: File): Promise<Keeper> {
  if (file.size > MOST_FILE_MB * 1e6)
    throw new Error(`${file.name} is past the limit of ${MOST_FILE_MB} MB for saved work`);

  const data: unknown = await new Response(file).json().catch(() => {
    throw new Error(`${file.name} is not saved work, or is cut short; a list goes into work that is already open`);
  });
  return keepAtOnce(parseNamed(file.name, data), newKey());
}

/** Someone who has only used the earlier page comes back to what they left on show. */
export async function firstAddress(): Promise<string> {
  const onShow = oldSheets().find(({ isOnShow }) => isOnShow);
  if (!onShow) return "";

  const works = await listWorks().catch(() => []);
  return works.length === 0 ? onShow.id : "";
}
