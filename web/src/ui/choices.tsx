import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { t } from "@/i18n";
import type { Setting } from "@/storage/settings";

interface SegmentedProps<T> {
  label: string;
  hideLabel?: boolean;
  value: T;
  options: readonly { value: T; label: ComponentChildren }[];
  onChange: (value: T) => void;
}

/** One choice of a few: radio buttons, drawn as one control. */
export function Segmented<T>({ label, hideLabel, value, options, onChange }: SegmentedProps<T>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="segmented">
      <legend class={hideLabel ? "visually-hidden" : "control-label"}>{label}</legend>
      <div class="segments">
        {options.map((option) => (
          <label key={String(option.value)} class="segment">
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            <span>{option.label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SwitchProps {
  label: string;
  text?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, text, checked, onChange }: SwitchProps): JSX.Element {
  return (
    <label class="row">
      <span class="row-words">
        {label}
        {text && <small>{text}</small>}
      </span>
      <input
        class="switch"
        type="checkbox"
        role="switch"
        checked={checked}
        aria-checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

/** A switch for a stored setting. The message `id` names it, and `id.about` explains it. */
export function SettingSwitch({ id, setting }: { id: string; setting: Setting<boolean> }): JSX.Element {
  const onChange = (checked: boolean): void => {
    setting.value = checked;
  };
  return <Switch label={t(id)} text={t(`${id}.about`)} checked={setting.value} onChange={onChange} />;
}
