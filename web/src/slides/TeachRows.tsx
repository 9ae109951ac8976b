import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { href } from "@/app/router";
import { t } from "@/i18n";
import { Button, Row, Sheet } from "@/ui";

interface TeachProps {
  /** Without it, each page asks what to show. */
  what?: { lesson?: string; slide?: string; puzzles?: string; class?: string };
  onOpen?: () => void;
}

/** The ways to the projector and to the printer. They need the words `teach`. */
export function TeachRows({ what, onOpen }: TeachProps): JSX.Element {
  const query = what ? `?${new URLSearchParams(what)}` : "";
  return (
    <>
      <Row
        icon="present"
        title={t("teach-present")}
        text={t("teach-present.about")}
        href={href("present") + query}
        onClick={onOpen}
      />
      <Row
        icon="print"
        title={t("teach-print")}
        text={t("teach-print.about")}
        href={href("worksheet") + query}
        onClick={onOpen}
      />
    </>
  );
}

/** The same behind one small button. */
export function TeachMenu(props: TeachProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button kind="quiet" small icon="present" label={t("teach-menu")} onClick={() => setOpen(true)} />
      <Sheet open={isOpen} title={t("teach-menu")} onClose={() => setOpen(false)}>
        <div class="rows">
          <TeachRows {...props} />
        </div>
      </Sheet>
    </>
  );
}
