// The forms beside a cabin.
import type { VNode } from "preact";
import { SizeFields } from "../grid/SizeFields";
import { ListEditor } from "../table/ListEditor";
import { columnOf } from "../table/table";
import { ActionMenu, Card, type Choices, Fold, Menu, NumberField, TextField, Tick } from "../ui/fields";
import { BOOKINGS, CLASSES, type CabinEditor, type CabinJob, MOST_COLUMNS, VEHICLES } from "./job";
import { renamed } from "./plan";

const MOST_FIRST_ROW = 900;
const DATE_ORDERS: Choices<CabinJob["dateOrder"]> = [
  ["", "as the list shows"],
  ["dmy", "day first"],
  ["mdy", "month first"],
];
const SUGGESTIONS = {
  class: [...CLASSES, "economy"],
  needs: ["reduced-mobility", "no-exit", "blind", "deaf", "UMNR"],
  prefers: ["window", "aisle", "front", "legroom"],
};

export function CabinSettings({ editor }: { editor: CabinEditor }): VNode {
  const { job } = editor;
  const change = (changes: Partial<CabinJob>): void => editor.edit({ ...job, ...changes });

  function rename(changes: Partial<CabinJob>): void {
    const [next, from] = renamed(job, editor.step.plan, changes);
    editor.edit(next, { from });
  }

  return (
    <>
      <Card title={BOOKINGS.title}>
        <ListEditor
          editor={editor}
          form={BOOKINGS}
          prompt="Paste bookings from a spreadsheet, with their headings"
          suggestions={SUGGESTIONS}
        />
        {columnOf(job.list, "born") && (
          <div class="bar fields">
            <label class="field">
              <span>Day of travel</span>
              <input
                type="date"
                value={job.date}
                onChange={(event) => editor.edit({ ...job, date: event.currentTarget.value }, { typing: "date" })}
              />
            </label>
            <Menu
              label="Dates of birth are"
              value={job.dateOrder}
              choices={DATE_ORDERS}
              onChange={(dateOrder) => change({ dateOrder })}
            />
          </div>
        )}
      </Card>

      <Card title="The cabin">
        <div class="bar fields">
          <SizeFields drawing={job.drawing} mostColumns={MOST_COLUMNS} onChange={(drawing) => change({ drawing })} />
          <NumberField
            label="First row"
            value={job.firstRow}
            most={MOST_FIRST_ROW}
            onChange={(firstRow) => rename({ firstRow })}
          />
        </div>
        <Tick
          label="The back row runs across the aisle"
          value={job.hasBackRow}
          onChange={(hasBackRow) => change({ hasBackRow })}
        />
        <Tick
          label="Seats are numbered 1, 2, 3…"
          value={job.isNumbered}
          onChange={(isNumbered) => rename({ isNumbered })}
        />
        <div class="bar">
          <ActionMenu
            label="Change the vehicle"
            choices={Object.keys(VEHICLES).map((name) => [name, name])}
            onChange={(name) => change(VEHICLES[name])}
          />
        </div>
        <p class="hint">
          The rules follow common regulations, but an operator answers for its own. The balance is no load sheet.
        </p>
      </Card>

      <Fold title="More rules, and the title" isCard>
        <TextField
          label="Title of the printout"
          value={job.title}
          onChange={(title) => editor.annotate({ ...job, title }, "title")}
        />
        <Tick
          label="Seat each booking in turn, as it was sold"
          value={job.asBooked}
          onChange={(asBooked) => change({ asBooked })}
        />
        <Tick
          label="If not all fit, seat the earliest bookings"
          value={job.bestEffort}
          onChange={(bestEffort) => change({ bestEffort })}
        />
      </Fold>
    </>
  );
}
