import "./search.css";
import type { JSX } from "preact";
import { Icon } from "./Icon";

interface SearchFieldProps {
  label: string;
  placeholder: string;
  value: string;
  onInput: (typed: string) => void;
}

export function SearchField({ label, placeholder, value, onInput }: SearchFieldProps): JSX.Element {
  return (
    <label class="search-field">
      <Icon name="search" />
      <input
        class="field"
        type="search"
        aria-label={label}
        placeholder={placeholder}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}
