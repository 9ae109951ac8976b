import "./layout.css";
import "./fitted.css";
import type { ComponentChildren, JSX } from "preact";
import { useTitle } from "@/ui";

interface BoardLayoutProps {
  /** The window's title, and a heading for screen readers. */
  title: string;
  /** Never taller than the window: the counters shrink and the messages scroll, so that the toolbar stays in view. */
  fitted?: boolean;
  board: ComponentChildren;
  /** What stays under the board on every screen, such as the counters. */
  under?: ComponentChildren;
  /** Below the board on a phone, and beside it on a wide screen. */
  children?: ComponentChildren;
}

/** The board's size follows the window alone, so that nothing around it can move it. */
export function BoardLayout({ title, fitted, board, under, children }: BoardLayoutProps): JSX.Element {
  useTitle(title);
  return (
    <div class={fitted ? "board-layout board-fitted" : "board-layout"}>
      <h1 class="visually-hidden">{title}</h1>
      <div class="board-main">
        {board}
        {under}
      </div>
      <div class="board-side">{children}</div>
    </div>
  );
}
