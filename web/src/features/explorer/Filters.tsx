import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "@/i18n";
import { plainDigits } from "@/i18n/fold";
import { list } from "@/i18n/format";
import { sideOption } from "@/setup/OptionFields";
import { Button, Icon, Segmented } from "@/ui";

const NONE = { player: "", color: "", since: "", until: "" };
const NAMES_SHOWN = 5;

/** It lasts for the visit, since preparing for an opponent goes from the board to their games and back. */
const filter = signal(NONE);

/** The part of the explorer's query that narrows it. A year counts once all its digits are typed. */
export function filterQuery(): string {
  const { player, color, since, until } = filter.value;
  const year = (typed: string): string => plainDigits(typed.trim()).match(/^\d{4}$/)?.[0] ?? "";
  const fields = {
    player: player.trim(),
    color: player.trim() && color,
    since: year(since),
    until: year(until),
  };
  return String(new URLSearchParams(Object.entries(fields).filter(([, value]) => value)));
}

/** `players` are the archive's names that the typed one stands for. */
export function Filters({ players }: { players: string[] }): JSX.Element {
  const set = (change: Partial<typeof NONE>): void => {
    filter.value = { ...filter.value, ...change };
  };
  const field = (name: "player" | "since" | "until"): JSX.Element => (
    <label>
      <span class="control-label">{t(`explorer-filter.${name}`)}</span>
      <input
        class="field"
        dir="auto"
        autocomplete="off"
        {...(name === "player" ? { maxLength: 60 } : { maxLength: 4, inputMode: "numeric" })}
        value={filter.value[name]}
        onInput={(event) => set({ [name]: event.currentTarget.value })}
      />
    </label>
  );
  const isSet = filterQuery() !== "";
  return (
    <details class="more-options explorer-filters">
      <summary>
        {t("explorer-filter")}
        <Icon name="down" />
        {isSet && <span class="chip">{t("explorer-filter.on")}</span>}
      </summary>
      <div class="stack">
        {field("player")}
        {filter.value.player.trim() && (
          <>
            <p class="small muted" role="status">
              {players.length > 0
                ? list(players.slice(0, NAMES_SHOWN)) + (players.length > NAMES_SHOWN ? "…" : "")
                : t("explorer-filter.nobody")}
            </p>
            <Segmented<string>
              label={t("explorer-filter.color")}
              value={filter.value.color}
              options={[
                { value: "", label: t("explorer-filter.either") },
                sideOption("black"),
                sideOption("white"),
              ]}
              onChange={(color) => set({ color })}
            />
          </>
        )}
        <div class="explorer-line">
          {field("since")}
          {field("until")}
        </div>
        {isSet && (
          <Button small onClick={() => set(NONE)}>
            {t("explorer-filter.clear")}
          </Button>
        )}
      </div>
    </details>
  );
}
