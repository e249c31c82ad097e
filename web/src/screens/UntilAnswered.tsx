// Most answers come within a frame or two. So the grid is not drawn for the edit and again for its answer, but only once.
import { Component, type ComponentChildren, type VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useWindowEvent } from "../ui/hooks";
import type { Editor } from "../work/editor";

const PATIENCE_MS = 80;

class Held extends Component<{ isHeld: boolean; children: ComponentChildren }> {
  override shouldComponentUpdate({ isHeld }: { isHeld: boolean }): boolean {
    return !isHeld;
  }

  render(): ComponentChildren {
    return this.props.children;
  }
}

export function UntilAnswered({ editor, children }: { editor: Editor; children: ComponentChildren }): VNode {
  const { step } = editor;
  const [overdue, setOverdue] = useState<unknown>();

  // A contest's fields are in here, and must keep up with what is typed.
  const isHeld = !step.outcome && step !== overdue && editor.kind.plans !== undefined;

  useLayoutEffect(() => {
    const timer = step.outcome ? undefined : setTimeout(() => setOverdue(step), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [step]);

  // Whatever the user does next must be done to the new job.
  const catchUp = (): void => void (isHeld && setOverdue(step));
  useWindowEvent("pointerdown", catchUp);
  useWindowEvent("pointerup", catchUp);
  useWindowEvent("keydown", catchUp);

  return <Held isHeld={isHeld}>{children}</Held>;
}
