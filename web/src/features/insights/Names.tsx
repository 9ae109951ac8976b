import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { t } from "@/i18n";
import { withoutDirectionControls } from "@/i18n/bundle";
import { fold, searchWords } from "@/i18n/fold";
import { list } from "@/i18n/format";
import { type Claims, COLORS, claimName, nameKey } from "@/progress/sides";
import type { SavedGame } from "@/storage/games";
import { Button, Icon, Row, Sheet, Switch } from "@/ui";
import { SearchField } from "@/ui/SearchField";

const MOST_SHOWN = 20;

interface Name {
  key: string;
  name: string;
  count: number;
}

/** Asks which of the names in imported games are the player's. */
export function Names({ all, known }: { all: SavedGame[]; known: Claims }): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  const [typed, setTyped] = useState("");
  // A switch answers at once, before the choice is stored.
  const [chosen, choose] = useState<Record<string, boolean>>({});
  const names = useMemo(() => namesIn(all), [all]);
  if (names.length === 0) return null;
  const isMine = ({ key }: Name): boolean => chosen[key] ?? known.get(key)?.isMine === true;
  const mine = names.filter(isMine).map(({ name }) => name);
  const words = searchWords(typed);
  const found = isOpen ? names.filter(({ name }) => words.every((word) => fold(name).includes(word))) : [];
  const shown = found.filter((one, index) => index < MOST_SHOWN || isMine(one));
  const close = (): void => setOpen(false);
  const done = (
    <Button kind="primary" onClick={close}>
      {t("insights-names.done")}
    </Button>
  );
  return (
    <div class="rows">
      <Row
        icon="person"
        title={t("insights-names")}
        text={mine.length > 0 ? list(mine) : t("insights-names.about")}
        onClick={() => setOpen(true)}
      >
        <Icon name="forward" />
      </Row>
      <Sheet open={isOpen} title={t("insights-names")} onClose={close} footer={done}>
        {names.length > MOST_SHOWN && (
          <SearchField
            label={t("insights-names.search")}
            placeholder={t("insights-names.search")}
            value={typed}
            onInput={setTyped}
          />
        )}
        <div class="rows">
          {shown.map((one) => (
            <Switch
              key={one.key}
              label={one.name}
              text={t("insights-games", { count: one.count })}
              checked={isMine(one)}
              onChange={(checked) => {
                choose({ ...chosen, [one.key]: checked });
                void claimName(one.name, checked);
              }}
            />
          ))}
        </div>
        <p class="small muted">{t("insights-side.about")}</p>
      </Sheet>
    </div>
  );
}

/** The commonest first, which is nearly always the player's own. */
function namesIn(all: readonly SavedGame[]): Name[] {
  const names = new Map<string, Name>();
  for (const { source, players } of all) {
    for (const name of COLORS.flatMap((color) => (source === "import" && players[color].name) || [])) {
      const key = nameKey(name);
      const entry = names.get(key) ?? { key, name: withoutDirectionControls(name), count: 0 };
      names.set(key, { ...entry, count: entry.count + 1 });
    }
  }
  return [...names.values()].sort((a, b) => b.count - a.count);
}
