import type { JSX } from "preact";
import { t } from "@/i18n";
import { nickname } from "@/online/seats";

export function NameField(): JSX.Element {
  return (
    <label class="online-field">
      <span class="control-label">{t("online-name")}</span>
      <input
        class="field"
        dir={nickname.value ? "auto" : undefined}
        maxLength={24}
        autocomplete="nickname"
        placeholder={t("online-name.placeholder")}
        value={nickname.value}
        onInput={(event) => {
          nickname.value = event.currentTarget.value;
        }}
      />
    </label>
  );
}
