// The browser's database of work, which all tabs share.
import { type DBSchema, type IDBPDatabase, openDB, unwrap } from "idb";
import { newKey } from "./keys";
import type { Work } from "./work";

export interface Stored {
  id: string;
  /** Changes with each write, so that a tab can tell whether another has written since. */
  revision: string;
  changedAt: number;
  work: Work;
}

interface Schema extends DBSchema {
  works: { key: string; value: Stored };
}

const NAME = "gridwright";

// A channel does not hear its own messages, and the list of work must hear of this tab's last write too.
const [speaker, channel] = [new BroadcastChannel(NAME), new BroadcastChannel(NAME)];
let opening: Promise<IDBPDatabase<Schema>> | undefined;

async function database(): Promise<IDBPDatabase<Schema>> {
  opening ??= openDB<Schema>(NAME, 1, { upgrade: (created) => created.createObjectStore("works", { keyPath: "id" }) });
  return opening;
}

export const readWork = async (id: string): Promise<Stored | undefined> => (await database()).get("works", id);

export async function listWorks(): Promise<Stored[]> {
  const all = await (await database()).getAll("works");
  return all.sort((one, other) => other.changedAt - one.changedAt);
}

/** Gives the new revision; or undefined, having written nothing, if what is stored is not the `expected` one. */
export async function writeWork(id: string, expected: string | undefined, work: Work): Promise<string | undefined> {
  const transaction = (await database()).transaction("works", "readwrite");
  const store = unwrap(transaction.store);
  const reading = store.get(id) as IDBRequest<Stored | undefined>;
  let revision: string | undefined;

  // This cannot be awaited. Firefox holds promises back while it prints, and the transaction would end meanwhile.
  reading.onsuccess = () => {
    if (reading.result && reading.result.revision !== expected) return;

    revision = newKey();
    try {
      store.put({ id, revision, changedAt: Date.now(), work } satisfies Stored);
    } catch {
      // The caller then hears of the failure from `done`, and the page has no uncaught error.
      transaction.abort();
    }
  };

  await transaction.done;
  if (revision) speaker.postMessage(id);
  return revision;
}

export async function deleteWork(id: string): Promise<void> {
  await (await database()).delete("works", id);
  speaker.postMessage(id);
}

/** Calls when any tab may have written. Some browsers pass no messages between local files, so focus counts too. */
export function watchWorks(listener: () => void): () => void {
  channel.addEventListener("message", listener);
  addEventListener("focus", listener);

  return () => {
    channel.removeEventListener("message", listener);
    removeEventListener("focus", listener);
  };
}
