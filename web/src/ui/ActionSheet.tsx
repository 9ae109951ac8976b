import "./form.css";
import type { ComponentChildren, JSX } from "preact";
import { Button } from "./Button";
import { Sheet } from "./Sheet";
import { ErrorNote } from "./surfaces";
import { useWork, type Work } from "./useWork";

interface Props {
  title: string;
  work: Work;
  action?: { label: string; run: () => void; isDanger?: boolean; disabled?: boolean };
  close: () => void;
  children?: ComponentChildren;
}

/** A sheet whose refusal stays in view, above its button. */
export function ActionSheet({ title, work, action, close, children }: Props): JSX.Element {
  const footer = (action || work.error !== undefined) && (
    <>
      {work.error !== undefined && <ErrorNote error={work.error} />}
      {action && (
        <Button
          kind={action.isDanger ? "danger" : "primary"}
          disabled={work.isBusy || action.disabled}
          onClick={action.run}
        >
          {action.label}
        </Button>
      )}
    </>
  );
  return (
    <Sheet title={title} onClose={close} footer={footer}>
      {children}
    </Sheet>
  );
}

interface ConfirmProps {
  title: string;
  text: string;
  action: () => Promise<unknown>;
  close: () => void;
}

/** Asks before something that cannot be undone. Its button repeats its title. */
export function Confirm({ title, text, action, close }: ConfirmProps): JSX.Element {
  const work = useWork(close);
  return (
    <ActionSheet
      title={title}
      work={work}
      action={{ label: title, isDanger: true, run: () => work.run(action) }}
      close={close}
    >
      <p>{text}</p>
    </ActionSheet>
  );
}
