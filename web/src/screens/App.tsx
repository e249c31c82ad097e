// Which screen is on show. It follows the page's address, so reloading and going back both work.
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { isSavedWork, useDroppedFile, useWindowEvent } from "../ui/hooks";
import type { Keeper } from "../work/keeper";
import { Home } from "./Home";
import { openAddress, openFile } from "./opening";
import { Workspace } from "./Workspace";

interface Screen {
  keeper?: Keeper;
  /** Tells one opening from the next. */
  serial: number;
}

const UNKEPT = "This browser could not keep your work. Leave it all the same?";

export function App({ first, firstFault }: { first?: Keeper; firstFault: string }): VNode {
  const [{ keeper, serial }, setScreen] = useState<Screen>({ keeper: first, serial: 0 });
  const [fault, setFault] = useState(firstFault);

  function show(next?: Keeper, nextFault = ""): void {
    setScreen((screen) => ({ keeper: next, serial: screen.serial + 1 }));
    setFault(nextFault);
    scrollTo(0, 0);
  }

  const mayLeave = (): boolean => keeper?.state !== "failed" || confirm(UNKEPT);

  function takeFile(file: File): void {
    if (!mayLeave()) return;
    openFile(file).then(
      (opened) => {
        history.pushState(null, "", `#${opened.id}`);
        show(opened);
      },
      (error: Error) => setFault(error.message),
    );
  }

  useWindowEvent("hashchange", () => {
    const address = location.hash.slice(1);
    if (!mayLeave()) history.pushState(null, "", `#${keeper?.id}`);
    else if (!address) show();
    else openAddress(address).then(show, (error: Error) => show(undefined, error.message));
  });

  // Work gets an address of its own once it is stored, and another if it becomes a copy.
  useLayoutEffect(() => {
    return keeper?.subscribe(() => {
      if (keeper.state === "saved" && location.hash) history.replaceState(null, "", `#${keeper.id}`);
    });
  }, [keeper]);
  useEffect(() => () => keeper?.close(), [keeper]);

  useWindowEvent("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  useDroppedFile((file) => (!keeper || isSavedWork(file)) && takeFile(file));

  return (
    <>
      {fault && (
        <p class="notice banner" role="alert">
          {fault}. <button onClick={() => setFault("")}>Close</button>
        </p>
      )}
      {keeper ? (
        <Workspace key={serial} keeper={keeper} onLeave={() => (location.hash = "")} />
      ) : (
        <Home onFile={takeFile} />
      )}
    </>
  );
}
