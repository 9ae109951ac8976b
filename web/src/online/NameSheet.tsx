import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "@/i18n";
import { Button, Sheet } from "@/ui";
import { useWork } from "@/ui/useWork";
import { NameField } from "./NameField";
import { Problem } from "./Problem";

interface Props {
  /** A message that is the title, with the attributes `about` and `do`. */
  words: string;
  name: string;
  onName: (name: string) => Promise<unknown>;
  close: () => void;
  children?: ComponentChildren;
}

export function NameSheet({ words, name: first, onName, close, children }: Props): JSX.Element {
  const [name, setName] = useState(first);
  const work = useWork();
  const submit = (event: Event): void => {
    event.preventDefault();
    work.run(() => onName(name));
  };
  const onChange = (typed: string): void => {
    setName(typed);
    work.clear();
  };
  return (
    <Sheet title={t(words)} onClose={close}>
      <form class="stack" onSubmit={submit}>
        <p class="small muted">{t(`${words}.about`)}</p>
        <NameField name={name} onChange={onChange} autofocus />
        <Problem error={work.error} />
        <Button kind="primary" type="submit" disabled={work.isBusy}>
          {t(`${words}.do`)}
        </Button>
      </form>
      {children}
    </Sheet>
  );
}
