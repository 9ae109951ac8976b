import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { href, navigate, noteScreen } from "@/app/router";
import { doorOf } from "@/classes/requests";
import { t } from "@/i18n";
import { codeText } from "@/online/codeText";
import { Problem } from "@/online/Problem";
import { Button } from "@/ui";
import { useWork } from "@/ui/useWork";
import { findGame } from "./codes";

export function CodeForm(): JSX.Element {
  const fieldId = useId();
  const [typed, setTyped] = useState("");
  const work = useWork();
  const find = (event: Event): void => {
    event.preventDefault();
    work.run(async () => {
      const isStillHere = noteScreen();
      const link = doorOf(typed) ?? href("online", await findGame(typed));
      if (isStillHere()) navigate(link);
    });
  };
  return (
    <form class="card stack" onSubmit={find}>
      <label for={fieldId}>
        <b>{t("online-have-code")}</b>
        <span class="online-line small muted">{t("online-have-code.about")}</span>
      </label>
      <div class="online-inline">
        <input
          id={fieldId}
          class="field online-digits"
          dir="ltr"
          inputMode="numeric"
          autocomplete="off"
          enterKeyHint="go"
          placeholder={codeText("000000")}
          value={typed}
          onInput={(event) => {
            setTyped(event.currentTarget.value);
            work.clear();
          }}
        />
        <Button type="submit" disabled={work.isBusy}>
          {t("online-find")}
        </Button>
      </div>
      <Problem error={work.error} />
    </form>
  );
}
