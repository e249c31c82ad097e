import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Engine, Progress } from "../engine/engine";
import { Runner } from "../engine/runner";
import type { Method } from "../engine/worker";

/** Listens on the window, ahead of any element, for as long as the component is on show. */
export function useWindowEvent<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
): void {
  const latest = useRef(listener);
  latest.current = listener;

  useLayoutEffect(() => {
    const hear = (event: WindowEventMap[Name]): void => latest.current(event);
    addEventListener(name, hear, { capture: true });
    return () => removeEventListener(name, hear, { capture: true });
  }, [name]);
}

export const isSavedWork = (file: File): boolean => /\.json$/i.test(file.name);

/** For a file that is dropped anywhere on the page. */
export function useDroppedFile(onFile: (file: File) => void): void {
  useWindowEvent("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;

    event.preventDefault();
    onFile(file);
  });
}

/** A worker of the component's own. */
export function useRunner(): Runner {
  const [runner] = useState(() => new Runner());
  useEffect(() => () => runner.close(), [runner]);
  return runner;
}

interface SideCall<Value> {
  value?: Value;
  failure?: string;
  progress?: Progress;
}

/**
 * Makes a call beside the plan's own, such as a count, whenever `values` is another object. What it gives is always of
 * those values, and never of earlier ones.
 */
export function useSideCall<M extends Method>(
  method: M,
  values: Parameters<Engine[M]> | undefined,
): SideCall<ReturnType<Engine[M]>> {
  const runner = useRunner();
  const [heard, setHeard] = useState<SideCall<ReturnType<Engine[M]>> & { values?: unknown }>({});

  useEffect(() => {
    if (!values) return undefined;

    runner
      .call(method, values, (progress) => setHeard({ values, progress }))
      .then(
        (value) => setHeard({ values, value }),
        (error: Error) => setHeard({ values, failure: error.message }),
      );
    return () => runner.cancel();
  }, [runner, method, values]);

  return heard.values === values ? heard : {};
}
