// The parts that forms are made of.
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useWindowEvent } from "./hooks";
import { Icon } from "./Icon";

interface Labelled<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

interface Titled {
  title: string;
  children: ComponentChildren;
}

export function Card({ title, children }: Titled): VNode {
  return (
    <section class="card" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** What it holds is made only while it is open. */
export function Fold({ title, children, isCard = false }: Titled & { isCard?: boolean }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class={isCard ? "card" : ""} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && <div class="folded">{children}</div>}
    </details>
  );
}

export function Tick({ label, value, onChange }: Labelled<boolean>): VNode {
  return (
    <label class="tick">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

export type Choices<Value extends string = string> = (readonly [value: Value, label: string])[];

export function Menu<Value extends string>(props: Labelled<Value> & { choices: Choices<Value> }): VNode {
  return (
    <label class="field">
      <span>{props.label}</span>
      <select value={props.value} onChange={(event) => props.onChange(event.currentTarget.value as Value)}>
        {props.choices.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}

/** A menu of things to do. It is no <select>, since an arrow key would then do the first. */
export function ActionMenu({
  label,
  choices,
  onChange,
}: Omit<Labelled<string>, "value"> & { choices: Choices }): VNode {
  const menu = useRef<HTMLDivElement>(null);
  const [isOpen, setOpen] = useState(false);

  function closeUnlessWithin({ target }: Event): void {
    if (!(target instanceof Element && menu.current?.contains(target))) setOpen(false);
  }
  useWindowEvent("pointerdown", closeUnlessWithin);
  useWindowEvent("focusin", closeUnlessWithin);

  function close(): void {
    setOpen(false);
    menu.current?.querySelector("button")?.focus();
  }

  function choose(value: string): void {
    close();
    onChange(value);
  }

  return (
    <div ref={menu} class="menu" onKeyDown={(event) => event.key === "Escape" && close()}>
      <button aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {label} <Icon name="down" />
      </button>
      {isOpen && (
        <div class="choices" role="group" aria-label={label}>
          {choices.map(([value, text]) => (
            <button key={value} onClick={() => choose(value)}>
              {text}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

export function TextField({ label, value, onChange, placeholder }: Labelled<string> & { placeholder?: string }): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="text"
        value={value}
        placeholder={placeholder}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

interface NumberProps extends Labelled<number> {
  most: number;
  /** What an empty field means. Its value is then 0. Without this, it must be filled in. */
  placeholder?: string;
}

/** It reports a number only when the user has finished it, since 1 on the way to 12 would move everybody. */
export function NumberField({ label, value, onChange, most, placeholder }: NumberProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (input.current) input.current.value = value ? String(value) : "";
  }, [value]);

  return (
    <label class="field number">
      <span>{label}</span>
      <input
        ref={input}
        type="number"
        min={1}
        max={most}
        required={placeholder === undefined}
        placeholder={placeholder}
        onChange={({ currentTarget }) => currentTarget.reportValidity() && onChange(Number(currentTarget.value))}
      />
    </label>
  );
}

interface FileProps {
  label: string;
  accept: string;
  onFile: (file: File) => void;
}

export function FileButton({ label, accept, onFile }: FileProps): VNode {
  function take(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (file) onFile(file);
    input.value = "";
  }

  return (
    <label class="button">
      {label}
      <input type="file" class="unseen" accept={accept} onChange={(event) => take(event.currentTarget)} />
    </label>
  );
}

interface AskProps {
  question: string;
  value?: string;
  /** Why the text will not do, or "". */
  objection: (text: string) => string;
  /** With undefined if the user thought better of it. */
  onAnswer: (text: string | undefined) => void;
}

export function Ask({ question, value = "", objection, onAnswer }: AskProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [text, setText] = useState(value);
  const [fault, setFault] = useState("");
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector("input")?.select();
  }, []);

  function submit(event: Event): void {
    setFault(objection(text));
    if (objection(text)) event.preventDefault();
  }

  return (
    <dialog
      ref={dialog}
      aria-label={question}
      onClose={({ currentTarget }) => onAnswer(currentTarget.returnValue ? text : undefined)}
    >
      <form method="dialog" onSubmit={submit}>
        <TextField label={question} value={text} onChange={setText} />
        <p class="fault-text" role="alert">
          {fault}
        </p>
        <div class="bar">
          <button class="primary" value="given">
            OK
          </button>
          <button type="button" onClick={() => dialog.current?.close()}>
            Cancel
          </button>
        </div>
      </form>
    </dialog>
  );
}
