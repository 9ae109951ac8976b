import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Disc } from "@/board/Disc";
import { t } from "@/i18n";
import { number } from "@/i18n/format";
import { frames, movesMade } from "./state";

/** The moves so far, where a wide screen has room for them. */
export function MoveList(): JSX.Element {
  const moves = frames.value.flatMap((frame) => frame.last ?? []);
  const box = useRef<HTMLElement>(null);
  useEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), [moves.length]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the keyboard
    <section ref={box} class="move-list card" aria-labelledby="move-list-title" tabIndex={0}>
      <h2 id="move-list-title" class="control-label">
        {t("play-moves")}
      </h2>
      {moves.length === 0 && <p class="small muted">{t("play-keys")}</p>}
      <ol dir="ltr">
        {moves.map(({ square, color }, index) => (
          <li
            key={square}
            aria-current={index + 1 === movesMade.value}
            data-undone={index >= movesMade.value}
          >
            <small>{number(index + 1)}</small>
            <Disc color={color} />
            {square}
          </li>
        ))}
      </ol>
    </section>
  );
}
