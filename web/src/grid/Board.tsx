// The picture that is also the editor: the tools, and the grids that they work on.
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../ui/Icon";
import type { Editor } from "../work/editor";
import type { Sheet, Tool } from "./look";
import { Stage } from "./Stage";

const ZOOMS = [0.5, 0.7, 1, 1.4, 2, 3];

interface BoardProps<Job, Plan> {
  editor: Editor<Job, Plan>;
  sheets: Sheet[];
  /** The first is in hand until another is chosen. */
  tools: Tool[];
  classes: string;
  /** Further controls for the tools of a group, by its name. */
  extras?: Record<string, ComponentChildren>;
}

export function Board<Job, Plan>({ editor, sheets, tools, classes, extras = {} }: BoardProps<Job, Plan>): VNode {
  const [zoomIndex, setZoomIndex] = useState(ZOOMS.indexOf(1));
  const tool = tools.find(({ id }) => id === editor.tool) ?? tools[0];
  const groups = [...new Set(tools.map(({ group }) => group))];
  const isStale = editor.plan !== undefined && editor.verdict !== undefined && !editor.isCurrent;

  return (
    <section class="card board" aria-label="The grid">
      <div class="toolbox">
        <div class="bar">
          <div class="segments" role="group" aria-label="What to work on">
            {groups.map((group) => (
              <button
                key={group}
                aria-pressed={group === tool.group}
                onClick={() => editor.chooseTool(tools.filter((one) => one.group === group)[0].id)}
              >
                {group}
              </button>
            ))}
          </div>
          <div class="zoom">
            <button
              class="icon"
              aria-label="Zoom out"
              disabled={zoomIndex === 0}
              onClick={() => setZoomIndex(zoomIndex - 1)}
            >
              <Icon name="minus" />
            </button>
            <button
              class="icon"
              aria-label="Zoom in"
              disabled={zoomIndex === ZOOMS.length - 1}
              onClick={() => setZoomIndex(zoomIndex + 1)}
            >
              <Icon name="plus" />
            </button>
          </div>
        </div>
        <div class="bar tools" role="group" aria-label="Tools">
          {tools
            .filter(({ group }) => group === tool.group)
            .map(({ id, label, swatch }) => (
              <button key={id} class="chip" aria-pressed={id === tool.id} onClick={() => editor.chooseTool(id)}>
                {swatch && <span class="swatch" style={{ background: swatch }} />}
                {label}
              </button>
            ))}
          {extras[tool.group]}
        </div>
        <p class="hint">
          {tool.hint} {(tool.paint ?? tool.pair) && <span class="for-touch">To drag, rest your finger first.</span>}
        </p>
      </div>
      <Stage sheets={sheets} tool={tool} zoom={ZOOMS[zoomIndex]} classes={`${classes}${isStale ? " stale" : ""}`} />
    </section>
  );
}
