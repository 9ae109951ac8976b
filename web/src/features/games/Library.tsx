import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { host } from "@/api/host";
import { href } from "@/app/router";
import { language, t } from "@/i18n";
import { number } from "@/i18n/format";
import { useNames } from "@/openings/names";
import { readSearch, type Searched, searchedOf } from "@/records/search";
import { games, type SavedGame } from "@/storage/games";
import { useKeptStudies } from "@/storage/studies";
import { useStored } from "@/storage/useStored";
import { Button, Empty, Page, Row, Segmented, Sheet, Spinner } from "@/ui";
import { SearchField } from "@/ui/SearchField";
import { deleteGames } from "./changes";
import { Downloads } from "./Downloads";
import { GameRow } from "./GameRow";
import { ImportSheet, ImportStatus } from "./ImportSheet";
import { useImport } from "./useImport";

const PAGE_LENGTH = 24;
const NONE: SavedGame[] = [];
const FILTERS = {
  all: () => true,
  unfinished: (game: SavedGame) => !game.result && game.source !== "import",
  online: (game: SavedGame) => game.source === "online",
  imported: (game: SavedGame) => game.source === "import",
};
type Filter = keyof typeof FILTERS;

/** Outlives the list, so that coming back from a game finds the search as it was left. */
let remembered: { typed: string; filter: Filter } = { typed: "", filter: "all" };

export function Library(): JSX.Element {
  const { value: all } = useStored(games, newestFirst, []);
  const [sheet, setSheet] = useState<"import" | "more" | null>(null);
  const [search, setSearch] = useState({ ...remembered, length: PAGE_LENGTH });
  const change = (next: Partial<typeof remembered>): void => {
    remembered = { ...remembered, ...next };
    setSearch({ ...remembered, length: PAGE_LENGTH });
  };
  const clear = (): void => change({ typed: "", filter: "all" });
  const importer = useImport(({ added, problems }, source) => {
    if (added.length > 0) clear();
    // Text with a mistake stays in its box, to be mended.
    if (typeof source !== "string" || problems.length === 0) setSheet(null);
  });
  const found = useFound(all ?? NONE, search.typed, search.filter);
  useEffect(catchUpOnline, []);

  const importButton = (
    <Button small={all?.length !== 0} icon="plus" onClick={() => setSheet("import")}>
      {t("games-import")}
    </Button>
  );
  const actions = Boolean(all?.length) && (
    <>
      {importButton}
      <Button kind="quiet" icon="more" label={t("games-manage")} onClick={() => setSheet("more")} />
    </>
  );
  const filters = (Object.keys(FILTERS) as Filter[]).filter((name) => host.value.online || name !== "online");
  return (
    <Page title={t("nav-games")} actions={actions}>
      {sheet !== "import" && <ImportStatus importer={importer} />}
      {!all && <Spinner />}
      <KeptAnalyses />
      {all?.length === 0 && (
        <Empty icon="games" title={t("games-empty")} text={t("games-empty.about")}>
          <Button kind="primary" href={href("play")}>
            {t("nav-play")}
          </Button>
          {importButton}
        </Empty>
      )}
      {all && all.length > 0 && (
        <div class="stack">
          <search class="games-filters">
            <SearchField
              label={t("games-search")}
              placeholder={t("games-search.placeholder")}
              value={search.typed}
              onInput={(typed) => change({ typed })}
            />
            <Segmented
              label={t("games-filter")}
              hideLabel
              value={search.filter}
              options={filters.map((value) => ({ value, label: t(`games-filter.${value}`) }))}
              onChange={(filter) => change({ filter })}
            />
          </search>
          <p class="small muted" role="status">
            {t("games-count", { count: found.length })}
          </p>
          <ul class="rows">
            {found.slice(0, search.length).map((game) => (
              <GameRow key={game.id} game={game} />
            ))}
          </ul>
          {found.length === 0 && <Button onClick={clear}>{t("games-show-all")}</Button>}
          {found.length > search.length && (
            <Button onClick={() => setSearch({ ...search, length: 2 * search.length })}>
              {t("games-show-more")}
            </Button>
          )}
        </div>
      )}
      {all && (
        <p class="games-foot small muted">
          {t("games-kept-here")} <a href={href("backup")}>{t("games-backup")}</a>
        </p>
      )}
      {importer.isDragging && <p class="games-drop">{t("games-drop")}</p>}
      {sheet === "import" && <ImportSheet importer={importer} close={() => setSheet(null)} />}
      {sheet === "more" && (
        <ManageSheet found={found} total={all?.length ?? 0} close={() => setSheet(null)} />
      )}
    </Page>
  );
}

function KeptAnalyses(): JSX.Element | null {
  const count = useKeptStudies()?.length;
  if (!count) return null;
  return (
    <div class="rows">
      <Row icon="star" href={href("analysis", "kept")} title={t("games-analyses")}>
        <span class="chip">{number(count)}</span>
      </Row>
    </div>
  );
}

function ManageSheet(props: { found: SavedGame[]; total: number; close: () => void }): JSX.Element {
  const { found, total, close } = props;
  const count = found.length;
  const remove = (): void => {
    close();
    void deleteGames(found.map(({ id }) => id));
  };
  return (
    <Sheet title={t("games-manage")} onClose={close}>
      {count > 0 && <Downloads games={found} label={t("games-download.listed", { count })} />}
      <div class="rows">
        <Row icon="shield" href={href("backup")} title={t("games-backup")} />
        {count > 0 && (
          <Row
            icon="trash"
            title={t("games-delete.listed", { count })}
            text={t("games-delete.rest", { count: total - count })}
            onClick={remove}
          />
        )}
      </div>
    </Sheet>
  );
}

async function newestFirst(): Promise<SavedGame[]> {
  return (await games.all()).sort((a, b) => b.updatedAt - a.updatedAt);
}

function useFound(all: SavedGame[], typed: string, filter: Filter): SavedGame[] {
  const matches = readSearch(typed);
  const named = useNames(
    all.map(({ game }) => game),
    [all],
  );
  // Wording thousands of games takes a moment, so it waits for the first search and is then kept.
  const worded = useMemo((): Searched[] => [], [all, named, language.value]);
  const searched = (game: SavedGame, index: number): Searched => {
    worded[index] ??= searchedOf(game);
    return worded[index];
  };
  return all.filter((game, index) => FILTERS[filter](game) && matches(game, () => searched(game, index)));
}

/** An online game may have gone on, or ended, while this browser was away. */
function catchUpOnline(): () => void {
  const leaving = new AbortController();
  // Without a connection the list shows what was last seen.
  if (host.value.online)
    import("@/online/following").then((online) => online.gamesInPlay(leaving.signal)).catch(() => {});
  return () => leaving.abort();
}
