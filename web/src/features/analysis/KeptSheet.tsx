import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Position } from "@/api/types";
import { href, navigate, route } from "@/app/router";
import { Board } from "@/board/Board";
import { t } from "@/i18n";
import { withoutDirectionControls } from "@/i18n/bundle";
import { date } from "@/i18n/format";
import { newId } from "@/storage/games";
import { useStored } from "@/storage/useStored";
import { Button, Note, Sheet, toast } from "@/ui";
import { type KeptStudy, keep, shelf } from "./shelf";
import { type Study, studyQuery } from "./study";

interface KeptSheetProps {
  study: Study;
  position: Position;
  isKept: boolean;
  close: () => void;
}

/** Keeps the study under a name, and lists those that are kept. */
export function KeptSheet({ study, position, isKept, close }: KeptSheetProps): JSX.Element {
  const [name, setName] = useState("");
  const { value: all = [] } = useStored(shelf, () => shelf.entries(), []);
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const id = newId();
    await keep(id, study, withoutDirectionControls(name).trim() || t("analysis-unnamed"), position);
    navigate(href("analysis", id), { replace: true });
    toast(t("analysis-kept"));
  };
  const remove = (id: string, kept: KeptStudy): void => {
    if (route.value.parts[0] === id) navigate(href("analysis") + studyQuery(study), { replace: true });
    void shelf.remove(id);
    close();
    toast(t("analysis-removed", { name: kept.name }), {
      label: t("app-undo"),
      run: () => void shelf.put(id, kept),
    });
  };
  return (
    <Sheet title={t("analysis-keep.title")} onClose={close}>
      {isKept ? (
        <Note icon="check">{t("analysis-kept")}</Note>
      ) : (
        <form class="keep-form" onSubmit={submit}>
          <input
            class="field"
            maxLength={80}
            aria-label={t("analysis-name")}
            placeholder={t("analysis-name")}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
          <Button kind="primary" type="submit">
            {t("analysis-keep")}
          </Button>
        </form>
      )}
      <div class="rows">
        {[...all]
          .sort(([, a], [, b]) => b.updatedAt - a.updatedAt)
          .map(([id, kept]) => (
            <div key={id} class="kept-study">
              <a class="row" href={href("analysis", id)} onClick={close}>
                <span class="kept-board" aria-hidden="true">
                  <Board diagram position={kept.position} />
                </span>
                <span class="row-words">
                  <bdi>{kept.name}</bdi>
                  <small>
                    {t("analysis-kept.about", { lines: kept.lines.length, date: date(kept.updatedAt) })}
                  </small>
                </span>
              </a>
              <Button
                kind="quiet"
                icon="trash"
                label={t("analysis-remove", { name: kept.name })}
                onClick={() => remove(id, kept)}
              />
            </div>
          ))}
      </div>
    </Sheet>
  );
}
