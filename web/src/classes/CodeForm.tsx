import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { refusal } from "@/api/transport";
import { navigate } from "@/app/router";
import { t } from "@/i18n";
import { codeText } from "@/online/codeText";
import { Problem } from "@/online/Problem";
import { Form, TextField } from "@/ui/Form";
import { CODE_LENGTH, doorOf } from "./requests";

/** Leads to a class's names as soon as its code is whole. */
export function CodeForm(): JSX.Element {
  const [typed, setTyped] = useState("");
  const [error, setError] = useState<unknown>();
  const go = (text: string): boolean => {
    const door = doorOf(text);
    if (door) navigate(door);
    return door !== undefined;
  };
  const type = (text: string): void => {
    setTyped(text);
    setError(undefined);
    go(text);
  };
  return (
    <Form onSubmit={() => go(typed) || setError(refusal("class-code-length"))}>
      <TextField
        label={t("class-code")}
        keys="numeric"
        hint={codeText("0".repeat(CODE_LENGTH))}
        value={typed}
        onChange={type}
        wide
      />
      <Problem error={error} />
    </Form>
  );
}
