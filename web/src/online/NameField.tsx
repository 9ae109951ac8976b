import "./invitation.css";
import type { JSX } from "preact";
import { t } from "@/i18n";
import { nickname } from "./player";

interface Props {
  name: string;
  onChange: (name: string) => void;
  /** For a sheet that asks for nothing else. */
  autofocus?: boolean;
}

export function NameField({ name, onChange, autofocus }: Props): JSX.Element {
  return (
    <label class="online-field">
      <span class="control-label">{t("online-name")}</span>
      <input
        class="field"
        dir={name ? "auto" : undefined}
        autofocus={autofocus}
        maxLength={24}
        autocomplete="nickname"
        placeholder={t("online-name.placeholder")}
        value={name}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

export function NicknameField(): JSX.Element {
  const onChange = (name: string): void => {
    nickname.value = name;
  };
  return <NameField name={nickname.value} onChange={onChange} />;
}
