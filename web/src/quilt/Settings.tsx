// The forms beside a quilt's grid.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { MOST_SIDE } from "../grid/drawing";
import { SizeFields } from "../grid/SizeFields";
import { ListEditor } from "../table/ListEditor";
import { columnsOf, tidy, withColumn } from "../table/table";
import { apartChoices } from "../ui/apart";
import { Ask, Card, type Choices, Fold, Menu, NumberField, TextField, Tick } from "../ui/fields";
import { ATTRIBUTE, FABRICS, NO_RULE, type QuiltEditor, type QuiltJob, type Rule, apartIn, fabricsOf } from "./job";

interface Props {
  editor: QuiltEditor;
}

const LAYOUTS: Choices<QuiltJob["layout"]> = [
  ["square", "Squares"],
  ["brick", "Bricks"],
  ["hexagon", "Hexagons"],
];

function Fabrics({ editor }: Props): VNode {
  const { job } = editor;
  const [isAdding, setAdding] = useState(false);
  const fabrics = fabricsOf(job);

  function addAttribute(header: string | undefined): void {
    setAdding(false);
    if (header) editor.edit({ ...job, list: withColumn(job.list, tidy(header), ATTRIBUTE) });
  }

  return (
    <Card title={FABRICS.title}>
      <ListEditor
        editor={editor}
        form={FABRICS}
        prompt="Type their names, one on a line, or paste from a spreadsheet"
        colours={fabrics.map(({ colour }) => colour)}
        placeholders={{ count: "equal share" }}
        columnAdder={<button onClick={() => setAdding(true)}>Add an attribute</button>}
      />
      <p class="hint">Under How many, write a number, a share such as 25%, or ..40 for up to 40.</p>
      {isAdding && (
        <Ask
          question="What some fabrics share, such as value or print"
          objection={(text) => (tidy(text) ? "" : "Type a word or two.")}
          onAnswer={addAttribute}
        />
      )}
    </Card>
  );
}

interface RuleProps {
  job: QuiltJob;
  /** What two blocks would have in common. */
  subject: string;
  rule: Rule;
  /** The choices that are milder than all the rest. */
  mildest: Choices;
  onChange: (rule: Rule) => void;
}

function RuleFields({ job, subject, rule, mildest, onChange }: RuleProps): VNode {
  const inForce = apartIn(job, rule.apart);
  const choices = [...mildest, ...apartChoices(inForce, job.layout !== "square")];
  const shown = choices.some(([value]) => value === inForce) ? inForce : "";
  return (
    <div class="bar fields">
      <Menu
        label={`No two of one ${subject}`}
        value={shown}
        choices={choices}
        onChange={(apart) => onChange({ ...rule, apart })}
      />
      <NumberField
        label={`Longest run of one ${subject}`}
        value={rule.maxRun}
        most={MOST_SIDE}
        placeholder="any"
        onChange={(maxRun) => onChange({ ...rule, maxRun })}
      />
    </div>
  );
}

function Rules({ editor }: Props): VNode {
  const { job } = editor;
  const forAttributes: Choices = [
    ["", "(no rule)"],
    ["sides", "side by side"],
  ];

  return (
    <Card title="The look">
      <Tick
        label="Spread each fabric evenly (lays it all afresh)"
        value={job.spread}
        onChange={(spread) => editor.afresh({ ...job, spread }, "Laid afresh")}
      />
      <RuleFields
        job={job}
        subject="fabric"
        rule={job.rule}
        mildest={[["", "side by side"]]}
        onChange={(rule) => editor.edit({ ...job, rule })}
      />
      {columnsOf(job.list, ATTRIBUTE).map(({ key, header }) => (
        <RuleFields
          key={key}
          job={job}
          subject={header}
          rule={job.attributeRules[key] ?? NO_RULE}
          mildest={forAttributes}
          onChange={(rule) => editor.edit({ ...job, attributeRules: { ...job.attributeRules, [key]: rule } })}
        />
      ))}
      <Tick
        label="Hide the letters, to judge the look"
        value={job.bare}
        onChange={(bare) => editor.annotate({ ...job, bare })}
      />
      <TextField
        label="Title of the printout"
        value={job.title}
        placeholder="Colouring"
        onChange={(title) => editor.annotate({ ...job, title }, "title")}
      />
    </Card>
  );
}

function MoreRules({ editor }: Props): VNode {
  const { job } = editor;
  function setBackground(key: string, mayTouch: boolean): void {
    const others = job.backgrounds.filter((other) => other !== key);
    editor.edit({ ...job, backgrounds: mayTouch ? [...others, key] : others });
  }

  return (
    <Fold title="More rules" isCard>
      {fabricsOf(job).map(({ key, name }) => (
        <Tick
          key={key}
          label={`${name} may touch itself`}
          value={job.backgrounds.includes(key)}
          onChange={(on) => setBackground(key, on)}
        />
      ))}
      <NumberField
        label="Cells to fill"
        value={job.use}
        most={MOST_SIDE * MOST_SIDE}
        placeholder="all"
        onChange={(use) => editor.edit({ ...job, use })}
      />
      <Tick
        label="If it cannot be done, get as close as can be"
        value={job.bestEffort}
        onChange={(bestEffort) => editor.edit({ ...job, bestEffort })}
      />
    </Fold>
  );
}

export function QuiltSettings({ editor }: Props): VNode {
  const { job } = editor;
  return (
    <>
      <Fabrics editor={editor} />
      <Card title="Size and shape">
        <div class="bar fields">
          <Menu
            label="Blocks are"
            value={job.layout}
            choices={LAYOUTS}
            onChange={(layout) => editor.afresh({ ...job, layout }, "Laid afresh")}
          />
          <SizeFields drawing={job.drawing} onChange={(drawing) => editor.edit({ ...job, drawing })} />
        </div>
      </Card>
      <Rules editor={editor} />
      <MoreRules editor={editor} />
    </>
  );
}
