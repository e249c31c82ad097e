// Keeps open work in step with the browser's database.
//
// A tab with nothing unsaved follows what other tabs store. If two change the same work at once, the second to store it
// gets a copy of its own, so neither writes over the other.
import { Editor } from "./editor";
import { newKey } from "./keys";
import type { Kind } from "./kind";
import { readWork, watchWorks, writeWork } from "./store";
import { type Work, parseWork } from "./work";

export type KeptState = "untouched" | "saving" | "saved" | "failed";

const DRAWING_MS = 60;

export class Keeper {
  readonly editor: Editor;
  id: string;
  state: KeptState;
  /** Did another tab's change make this a copy? */
  isForked = false;

  #revision?: string;
  #savedCount = 0;
  readonly #listeners = new Set<() => void>();
  readonly #stopWatching: () => void;

  constructor(kind: Kind, work: Work, id: string, revision?: string) {
    this.editor = new Editor(kind, work);
    this.id = id;
    this.state = revision ? "saved" : "untouched";
    this.#revision = revision;

    this.editor.subscribe(() => this.editor.changeCount > this.#savedCount && this.#save());
    this.#stopWatching = watchWorks(() => void this.#follow());
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** A write that is under way still goes through. */
  close(): void {
    this.#stopWatching();
    this.editor.close();
    this.#listeners.clear();
  }

  /** The write waits for the picture to be drawn. */
  #save(): void {
    if (this.state === "saving") return;
    this.#setState("saving");
    setTimeout(() => void this.#writeAll(), DRAWING_MS);
  }

  async #writeAll(): Promise<void> {
    try {
      do {
        this.#savedCount = this.editor.changeCount;
        await this.#write();
      } while (this.editor.changeCount > this.#savedCount);
      this.#setState("saved");
    } catch {
      this.#setState("failed");
    }
  }

  async #write(): Promise<void> {
    this.#revision = await writeWork(this.id, this.#revision, this.editor.toWork());
    if (this.#revision) return;

    this.id = newKey();
    this.isForked = true;
    this.editor.rename(`${this.editor.name} (copy)`);
  }

  async #follow(): Promise<void> {
    const revision = this.#revision;
    try {
      const stored = await readWork(this.id);
      const isIdle = this.state === "saved" && revision === this.#revision;
      if (!stored || stored.revision === revision || !isIdle) return;

      this.editor.adopt(parseWork(stored.work, [this.editor.kind]));
      this.#revision = stored.revision;
    } catch {
      // What cannot be read cannot be followed. It is safe, since this tab's next write makes a copy.
    }
  }

  #setState(state: KeptState): void {
    this.state = state;
    for (const listener of this.#listeners) listener();
  }
}
