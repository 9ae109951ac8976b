import "./term.css";
import { type ComponentChildren, createPortal, type JSX } from "preact";
import { useState } from "preact/hooks";
import { href } from "@/app/router";
import { Lazy } from "@/app/Slot";

const SHEET = { load: () => import("./TermSheet"), words: ["rules"] };

/** A link to the glossary. A plain tap shows the entry in place, so that a game or a lesson is not left. */
export function Term({ id, children }: { id: string; children: ComponentChildren }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const open = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    setOpen(true);
  };
  return (
    <>
      <a class="term" href={href("rules", id)} onClick={open}>
        {children}
      </a>
      {isOpen &&
        createPortal(<Lazy part={SHEET} props={{ id, close: () => setOpen(false) }} quiet />, document.body)}
    </>
  );
}
