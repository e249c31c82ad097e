// The forms beside an exam's rooms.
import type { VNode } from "preact";
import { SizeFields } from "../grid/SizeFields";
import { ListEditor } from "../table/ListEditor";
import { type Table, columnOf, folded, valueOf, withRole, withoutRole } from "../table/table";
import { TableView } from "../table/TableView";
import { apartChoices } from "../ui/apart";
import { Card, type Choices, Fold, Menu, NumberField, TextField, Tick } from "../ui/fields";
import { hallOf, tagsIn } from "./hall";
import {
  APART,
  type ExamEditor,
  type ExamJob,
  GROUP,
  PARTS,
  PLACE,
  ROOM,
  ROSTER,
  type Room,
  VERSION,
  VERSIONS,
  differenceOf,
  versionNames,
  withNewRoom,
  withRoom,
} from "./job";

interface Props {
  editor: ExamEditor;
}

const MOST_DISTANCE = 50;
const PART_LABELS: Record<(typeof PARTS)[number], string> = {
  chart: "Chart, for the invigilator",
  door: "List for the door",
  register: "Register to sign",
  cards: "Cards for the desks",
  summary: "Summary, for the office",
};

/** A column such as a homeroom has one of the library's headers, and means something else. */
function withoutMisreadColumns(job: ExamJob, table: Table, notices: string[]): Table {
  const hall = hallOf(job);
  const meanings = [
    { role: ROOM, noun: "rooms", known: hall.map(({ name }) => name) },
    { role: PLACE, noun: "desks", known: hall.flatMap(({ desks }) => desks.flat()) },
    { role: VERSION, noun: "versions", known: versionNames(job) },
  ];

  return meanings.reduce((vetted, { role, noun, known }) => {
    const names = new Set(known.map(folded));
    const values = table.rows.map((row) => folded(valueOf(table, row, role.name))).filter(Boolean);
    if (values.length === 0 || values.some((value) => names.has(value))) return vetted;

    const header = columnOf(table, role.name)?.header;
    notices.push(
      `The column “${header}” names none of your ${noun}, so it is not used. If it should be, choose ${role.label} above it.`,
    );
    return withoutRole(vetted, role.name);
  }, table);
}

function RoomFields({ editor, room, shownName }: Props & { room: Room; shownName: string }): VNode {
  const { job } = editor;
  const change = (changes: Partial<Room>, typing?: string): void =>
    editor.edit(withRoom(job, room.key, changes), { typing });
  const fronts: Choices<Room["front"]> = [
    ["top", "At the top"],
    ["bottom", "At the bottom"],
  ];

  return (
    <div class="room" role="group" aria-label={shownName}>
      <div class="bar fields">
        <TextField
          label="Room name"
          value={room.name}
          placeholder={shownName}
          onChange={(name) => change({ name }, room.key)}
        />
        <SizeFields drawing={room.drawing} onChange={(drawing) => change({ drawing })} />
      </div>
      <div class="bar fields">
        {job.naming !== "positions" && (
          <Menu label="Front" value={room.front} choices={fronts} onChange={(front) => change({ front })} />
        )}
        {(job.rooms.length > 1 || room.isReserved) && (
          <Tick label="Reserved" value={room.isReserved} onChange={(isReserved) => change({ isReserved })} />
        )}
        {job.rooms.length > 1 && (
          <button
            class="quiet"
            onClick={() => editor.edit({ ...job, rooms: job.rooms.filter((other) => other !== room) })}
          >
            Remove the room
          </button>
        )}
      </div>
      {room.isReserved && <p class="hint">It is only for those who have “{shownName}” under Room in the class list.</p>}
    </div>
  );
}

function Rooms({ editor }: Props): VNode {
  const { job } = editor;
  const namings: Choices<ExamJob["naming"]> = [
    ["letters", "A1, A2, B1…"],
    ["numbers", "1, 2, 3…"],
    ["positions", "R1C1…, with pinned versions and no tags"],
  ];

  return (
    <Card title="Rooms">
      {hallOf(job).map(({ key, name }, index) => (
        <RoomFields key={key} editor={editor} room={job.rooms[index]} shownName={name} />
      ))}
      <div class="bar fields">
        <Menu
          label="Desk names"
          value={job.naming}
          choices={namings}
          onChange={(naming) => editor.edit({ ...job, naming })}
        />
        <button onClick={() => editor.edit(withNewRoom(job))}>Add a room</button>
      </div>
    </Card>
  );
}

function Neighbours({ editor }: Props): VNode {
  const { job } = editor;
  const difference = differenceOf(job);
  const columns = job.list.columns.filter(({ role }) => ["", "keep", GROUP.name].includes(role));
  const differences: Choices = [
    ["version", "Version of the paper"],
    ...columns.map(({ key, header }) => [key, `The column “${header}”`] as const),
    ["nothing", "Nothing: there is no test"],
  ];

  function choose(value: string): void {
    const list = withoutRole(job.list, GROUP.name);
    if (value === "version" || value === "nothing") editor.edit({ ...job, list, hasVersions: value === "version" });
    else editor.edit({ ...job, list: withRole(list, value, GROUP) });
  }

  return (
    <Card title="Neighbours">
      <Menu
        label="Neighbours must differ in"
        value={columnOf(job.list, GROUP.name)?.key ?? difference}
        choices={differences}
        onChange={choose}
      />
      {difference !== "nothing" && (
        <Menu
          label="Neighbours are people"
          value={job.apart}
          choices={[["", "side by side, or one behind the other"], ...apartChoices(job.apart)]}
          onChange={(apart) => editor.edit({ ...job, apart })}
        />
      )}
      {difference === "version" && (
        <TableView
          form={VERSIONS}
          table={job.versions}
          placeholders={{ count: "equal share" }}
          onChange={(versions, typing) => editor.edit({ ...job, versions }, { typing })}
        />
      )}
    </Card>
  );
}

function Printing({ editor }: Props): VNode {
  const { job } = editor;
  function setPart(part: string, isWanted: boolean): void {
    const parts = PARTS.filter((one) => (one === part ? isWanted : job.parts.includes(one)));
    editor.annotate({ ...job, parts: parts.length > 0 ? parts : job.parts });
  }

  return (
    <Card title="What to print">
      <TextField
        label="Title"
        value={job.title}
        placeholder="Seating plan"
        onChange={(title) => editor.annotate({ ...job, title }, "title")}
      />
      {PARTS.map((part) => (
        <Tick
          key={part}
          label={PART_LABELS[part]}
          value={job.parts.includes(part)}
          onChange={(isWanted) => setPart(part, isWanted)}
        />
      ))}
    </Card>
  );
}

function MoreRules({ editor }: Props): VNode {
  const { job } = editor;
  function reserve(tag: string, isReserved: boolean): void {
    const others = job.reservedTags.filter((other) => other !== tag);
    editor.edit({ ...job, reservedTags: isReserved ? [...others, tag] : others });
  }

  return (
    <Fold title="More rules" isCard>
      {tagsIn(job).map((tag) => (
        <Tick
          key={tag}
          label={`Keep “${tag}” desks for those who need them`}
          value={job.reservedTags.includes(tag)}
          onChange={(on) => reserve(tag, on)}
        />
      ))}
      {columnOf(job.list, APART.name) && (
        <NumberField
          label="Places between those kept apart"
          value={job.distance}
          most={MOST_DISTANCE}
          onChange={(distance) => editor.edit({ ...job, distance })}
        />
      )}
      <Tick
        label="If it cannot be done, get as close as can be"
        value={job.bestEffort}
        onChange={(bestEffort) => editor.edit({ ...job, bestEffort })}
      />
      <p class="hint">These two seat everyone afresh:</p>
      <Tick
        label="Use as few rooms as can be"
        value={job.fewestRooms}
        onChange={(fewestRooms) => editor.afresh({ ...job, fewestRooms }, "Seated afresh")}
      />
      <Tick
        label="Spread the same versions far apart"
        value={job.spread}
        onChange={(spread) => editor.afresh({ ...job, spread }, "Seated afresh")}
      />
    </Fold>
  );
}

export function ExamSettings({ editor }: Props): VNode {
  const { job } = editor;
  const tags = tagsIn(job);

  return (
    <>
      <Card title={ROSTER.title}>
        <ListEditor
          editor={editor}
          form={ROSTER}
          prompt="Type names, one on a line, or paste from a spreadsheet"
          suggestions={{ needs: tags, prefers: tags, room: hallOf(job).map(({ name }) => name) }}
          vet={(table, notices) => withoutMisreadColumns(editor.job, table, notices)}
        />
      </Card>
      <Rooms editor={editor} />
      <Neighbours editor={editor} />
      <Printing editor={editor} />
      <MoreRules editor={editor} />
    </>
  );
}
