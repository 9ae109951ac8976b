import "./form.css";
import type { ComponentChildren, JSX } from "preact";

/** Fields in two columns. Enter submits. */
export function Form({
  onSubmit,
  children,
}: {
  onSubmit: () => void;
  children: ComponentChildren;
}): JSX.Element {
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit();
  };
  return (
    <form class="form" onSubmit={submit}>
      {children}
      <button type="submit" hidden />
    </form>
  );
}

interface FieldProps {
  label: string;
  value: string;
  /** It takes both columns. */
  wide?: boolean;
  onChange: (value: string) => void;
}

interface TextProps extends FieldProps {
  hint?: string;
  keys?: "numeric" | "decimal";
}

export function TextField({ label, value, wide, hint, keys, onChange }: TextProps): JSX.Element {
  return (
    <label class={wide ? "form-wide" : undefined}>
      <span class="control-label">{label}</span>
      <input
        class="field"
        dir={value && !keys ? "auto" : undefined}
        inputMode={keys}
        autocomplete="off"
        placeholder={hint}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

interface SelectProps extends FieldProps {
  options: readonly { value: string; label: string }[];
}

export function SelectField({ label, value, wide, options, onChange }: SelectProps): JSX.Element {
  return (
    <label class={wide ? "form-wide" : undefined}>
      <span class="control-label">{label}</span>
      <select class="field" value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </label>
  );
}
