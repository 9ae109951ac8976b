import type { JSX } from "preact";
import { t } from "@/i18n";
import { namesIn } from "./names";

export function NamesField({
  value,
  onChange,
}: {
  value: string;
  onChange: (text: string) => void;
}): JSX.Element {
  const count = namesIn(value).filter(Boolean).length;
  return (
    <div class="teacher-names">
      <label>
        <span class="control-label">{t("teacher-names")}</span>
        <textarea
          class="field"
          dir={value ? "auto" : undefined}
          spellcheck={false}
          placeholder={t("teacher-names.hint")}
          value={value}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      </label>
      <p class="small muted" role="status">
        {t("teacher-pupils", { count })}
      </p>
    </div>
  );
}
