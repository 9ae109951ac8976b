import type { JSX } from "preact";
import type { EventView } from "@/api/types";
import { Disc } from "@/board/Disc";
import { t } from "@/i18n";
import { number, sideName } from "@/i18n/format";
import { nameOf } from "./words";

interface Props {
  view: EventView;
  round: number;
  /** Some of the lines only. */
  from?: number;
  length?: number;
}

/** A round with a line for each board, for paper and for the hall. */
export function PairingsTable({ view, round, from = 0, length = Infinity }: Props): JSX.Element {
  const { tables = [], byes = [] } = view.rounds[round - 1] ?? {};
  const name = (id: number): JSX.Element => (
    <td class="events-name">
      <bdi>{nameOf(view, id)}</bdi>
    </td>
  );
  const lines = [
    ...tables.map(({ black, white, score }, index) => (
      <tr key={black}>
        <td>{number(index + 1)}</td>
        {name(black)}
        <td class="events-count">{score && number(score.black)}</td>
        <td class="events-count">{score && number(score.white)}</td>
        {name(white)}
      </tr>
    )),
    ...byes.map((player) => (
      <tr key={player}>
        <td />
        {name(player)}
        <td colSpan={2}>{t("events-bye")}</td>
        <td />
      </tr>
    )),
  ];
  const side = (color: "black" | "white"): JSX.Element => (
    <th scope="col" class="events-name">
      <Disc color={color} /> {sideName(color)}
    </th>
  );
  return (
    <table class="events-grid events-boards">
      <thead>
        <tr>
          <th scope="col">{t("events-column.board")}</th>
          {side("black")}
          <th scope="col" colSpan={2}>
            {t("events-column.discs")}
          </th>
          {side("white")}
        </tr>
      </thead>
      <tbody>{lines.slice(from, from + length)}</tbody>
    </table>
  );
}
