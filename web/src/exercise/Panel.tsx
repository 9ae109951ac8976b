import "@/board/room.css";
import "./exercise.css";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, Icon } from "@/ui";
import { Backdrop } from "./Backdrop";

interface Parent {
  children?: ComponentChildren;
}

/** The line under the board: the way out, what this is, and whatever else is passed. */
export function Bar(
  props: Parent & { back: string; backLabel: string; title: string; detail: ComponentChildren },
): JSX.Element {
  return (
    <div class="exercise-bar needs-room">
      <Button kind="quiet" small icon="close" label={props.backLabel} href={props.back} />
      <div class="exercise-name">
        <b>{props.title}</b>
        {props.detail}
      </div>
      {props.children}
    </div>
  );
}

/** What is asked and what is answered, above the buttons. A new `phase` with a main button focuses it. */
export function Panel({
  phase,
  actions,
  filler = <Backdrop land="orchard" />,
  children,
}: Parent & { phase: string; actions: ComponentChildren; filler?: ComponentChildren }): JSX.Element {
  const buttons = useRef<HTMLDivElement>(null);
  const focusMain = (): void =>
    buttons.current?.querySelector<HTMLElement>(".button-primary")?.focus({ preventScroll: true });
  // Before the paint, so that an Enter pressed at once finds the button.
  useLayoutEffect(focusMain, [phase]);
  // A button that is replaced within a phase, as by a link, would take the focus with it.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) focusMain();
  });
  return (
    <div class="exercise" data-phase={phase}>
      <div class="exercise-words" aria-live="polite">
        {children}
      </div>
      {filler}
      <div ref={buttons} class="exercise-actions">
        {actions}
      </div>
    </div>
  );
}

export function Answer({ right, children }: Parent & { right: boolean }): JSX.Element {
  return (
    <div class="exercise-answer" data-right={right}>
      <Icon name={right ? "check" : "close"} />
      <p>{children}</p>
    </div>
  );
}
