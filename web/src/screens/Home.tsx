// The first screen: the user's work, and the ways to start more.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { FileButton, Fold } from "../ui/fields";
import { Logo } from "../ui/Icon";
import { type OldSheet, deleteOldSheet, oldSheets } from "../version1/stored";
import type { Kind } from "../work/kind";
import { type Stored, deleteWork, listWorks, watchWorks } from "../work/store";
import { timeOf } from "./History";
import { KINDS } from "./kinds";

/** A little grid for each kind. A digit is a colour, and a dot no cell. */
const EMBLEMS: Record<string, string[]> = {
  exam: ["01.01", "23.23", "01.01"],
  quilt: ["01234", "34012", "12340"],
  cabin: ["00.11", "22.23", "44.00"],
  puzzle: ["00122", "03112", "33444"],
  contest: ["1.22", "1102", "3000"],
};
const EMBLEM_COLOURS = ["#56b4e9", "#e69f00", "#009e73", "#cc79a7", "#0072b2"];

function Emblem({ kind }: { kind: Kind }): VNode {
  const squares = EMBLEMS[kind.name].flatMap((row, y) =>
    [...row].map((mark, x) => ({ x, y, fill: EMBLEM_COLOURS[Number(mark)] })),
  );
  return (
    <svg class="emblem" viewBox="0 0 5 3" aria-hidden="true">
      {squares.map(
        ({ x, y, fill }, i) => fill && <rect key={i} x={x} y={y} width={0.88} height={0.88} rx={0.16} fill={fill} />,
      )}
    </svg>
  );
}

interface EntryProps {
  name: string;
  about: string;
  address: string;
  onDelete: () => void;
}

function Entry({ name, about, address, onDelete }: EntryProps): VNode {
  return (
    <li>
      <div>
        <a href={`#${address}`}>{name}</a>
        <p class="hint">{about}</p>
      </div>
      <button
        class="quiet"
        aria-label={`Delete ${name}`}
        onClick={() => confirm(`Delete “${name}” for good?`) && onDelete()}
      >
        Delete
      </button>
    </li>
  );
}

function OldWork(): VNode | null {
  const [sheets, setSheets] = useState(oldSheets);
  if (sheets.length === 0) return null;

  function remove(sheet: OldSheet): void {
    deleteOldSheet(sheet);
    setSheets(oldSheets());
  }

  return (
    <section class="card" aria-label="From the earlier page">
      <h2>From the earlier page</h2>
      <p class="hint">
        Opening one makes a copy to work on. These hold whole lists, with every column, until you delete them.
      </p>
      <ul class="entries">
        {sheets.map((sheet) => (
          <Entry
            key={sheet.id}
            name={sheet.name}
            about={sheet.copiedAt ? `Set aside on ${timeOf(sheet.copiedAt)}` : "As it was last left"}
            address={sheet.id}
            onDelete={() => remove(sheet)}
          />
        ))}
      </ul>
    </section>
  );
}

export function Home({ onFile }: { onFile: (file: File) => void }): VNode {
  const [works, setWorks] = useState<Stored[]>([]);
  const refresh = (): void => void listWorks().then(setWorks, () => setWorks([]));

  useEffect(() => {
    document.title = "gridwright";
    refresh();
    return watchWorks(refresh);
  }, []);

  return (
    <main class="welcome">
      <header>
        <h1>
          <Logo /> gridwright
        </h1>
        <p>Completes a grid under your rules, or says why it cannot be done. Nothing leaves this device.</p>
      </header>

      {works.length > 0 && (
        <section class="card" aria-label="Your work">
          <h2>Your work</h2>
          <ul class="entries">
            {works.map(({ id, work, changedAt }) => (
              <Entry
                key={id}
                name={work.name.trim() || "Unnamed"}
                about={`${KINDS.find(({ name }) => name === work.kind)?.title ?? "From a later gridwright"} · ${timeOf(changedAt)}`}
                address={id}
                onDelete={() => void deleteWork(id).then(refresh)}
              />
            ))}
          </ul>
        </section>
      )}

      <div class="starts">
        {KINDS.map((kind) => (
          <section key={kind.name} class="card" aria-label={kind.title}>
            <Emblem kind={kind} />
            <h2>{kind.title}</h2>
            <p>{kind.blurb}</p>
            <div class="bar">
              {Object.entries(kind.starts).map(([start, { label }], i) => (
                <a key={start} class={i === 0 ? "button primary" : "button"} href={`#new-${kind.name}-${start}`}>
                  {label}
                </a>
              ))}
            </div>
          </section>
        ))}
        <section class="card dashed" aria-label="Saved work">
          <h2>Saved work</h2>
          <p>Open a file that you saved from this page, or that someone sent you. You can also drop it here.</p>
          <div class="bar">
            <FileButton label="Open saved work" accept=".json" onFile={onFile} />
          </div>
        </section>
      </div>

      <OldWork />
      <footer>
        <Fold title="Licences">
          <pre tabIndex={0}>{document.getElementById("notices")?.textContent}</pre>
        </Fold>
      </footer>
    </main>
  );
}
