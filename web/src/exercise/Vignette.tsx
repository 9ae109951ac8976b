import "./vignette.css";
import type { JSX } from "preact";
import type { ReasonTheme } from "@/api/types";
import { Disc } from "@/board/Disc";
import { number } from "@/i18n/format";

/**
 * A corner of a board, row by row. `X` and `O` are discs, and `B`, `W` and `#` the same and an empty square, shaded.
 * `*` is a good move, `x` a bad one, `!` a reply, `.` a legal move, and a digit a move's number.
 */
const PICTURES: Partial<Record<ReasonTheme, string>> = {
  corner: "*--- -O-- --X- ----",
  "x-square": "#--- -x-- --O- ---X",
  "c-square": "#x-- xOO- -OX- ----",
  sacrifice: "#-OO -*O- --O- ---X",
  stability: "BBBO BBO- BO-- O---",
  mobility: "-.-- .OX- -XO. --.-",
  frontier: "OOOO O*OX OOOO ----",
  greed: "---- *OX- ---- xOOX",
  wedge: "-O*O --O- --X- ----",
  edge: "BBBB -OO- -XO- ----",
  parity: "##XO #OXX XXO- OXX-",
  pass: "1OX2 OOXO XXXX OXXX",
  wipeout: "XXX- XOX- XX*- ----",
  counting: "12XO 3OXX XXOO OXXO",
  tempo: "-XX* --OO -XOX ----",
  "frontier-wall": "-WXX xWXX -WXO -WOX",
  access: "#--- O*O- OOX- X---",
  poison: "xOX- OW-- X-X- ----",
  order: "1OX- 2OX- OX-- X---",
  diagonal: "B--O -BO- -OB- O--B",
  refutation: "---- xOX- !XO- ----",
};
const SIGNS: Record<string, string> = { "*": "★", x: "×", "!": "!" };

/** A theme's idea as a small picture. */
export function Vignette({ theme }: { theme: ReasonTheme }): JSX.Element {
  return (
    <span class="vignette" aria-hidden="true">
      {[...(PICTURES[theme] ?? "").replaceAll(" ", "")].map((cell, index) => {
        const sign = SIGNS[cell] ?? (Number(cell) > 0 && number(Number(cell)));
        return (
          <i key={index} data-cell={cell} data-sign={sign || undefined}>
            {"XB".includes(cell) && <Disc color="black" />}
            {"OW".includes(cell) && <Disc color="white" />}
          </i>
        );
      })}
    </span>
  );
}
