import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { href, navigate } from "@/app/router";
import { t } from "@/i18n";
import { plainDigits } from "@/i18n/fold";
import { ask } from "@/online/requests";
import { Button, ErrorNote } from "@/ui";
import { codeText } from "./describe";

const CODE_LENGTH = 6;

export function CodeForm(): JSX.Element {
  const fieldId = useId();
  const [typed, setTyped] = useState("");
  const [state, setState] = useState<{ busy?: boolean; error?: unknown }>({});
  const code = plainDigits(typed).replace(/\D/g, "");
  const isReady = code.length === CODE_LENGTH && !state.busy;
  const find = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (!isReady) return;
    setState({ busy: true });
    try {
      navigate(href("online", (await ask<{ id: string }>(`api/codes/${code}`)).id));
    } catch (error) {
      setState({ error });
    }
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
            setState({});
          }}
        />
        <Button type="submit" disabled={!isReady}>
          {t("online-find")}
        </Button>
      </div>
      {state.error !== undefined && <ErrorNote error={state.error} />}
    </form>
  );
}
