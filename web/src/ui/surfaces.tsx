import type { ComponentChildren, JSX } from "preact";
import { errorText, isWorthRetrying } from "@/api/errors";
import { t } from "@/i18n";
import { Button, Pressable } from "./Button";
import { useTitle } from "./hooks";
import { Icon, type IconName } from "./Icon";

interface Parent {
  children?: ComponentChildren;
}

/** A page of reading width. `back` is the link of its back arrow. */
export function Page(
  props: Parent & { title: string; back?: string; actions?: ComponentChildren },
): JSX.Element {
  useTitle(props.title);
  return (
    <div class="page">
      <div class="page-head">
        {props.back && <Button kind="quiet" icon="back" label={t("app-back")} href={props.back} />}
        <h1>{props.title}</h1>
        {props.actions}
      </div>
      {props.children}
    </div>
  );
}

interface NoteProps extends Parent {
  tone?: "info" | "good" | "warn" | "bad";
  icon?: IconName;
  actions?: ComponentChildren;
}

/** A sentence or two on a tinted ground. */
export function Note({ tone = "info", icon, actions, children }: NoteProps): JSX.Element {
  return (
    <div class={`note note-${tone}`}>
      {icon && <Icon name={icon} />}
      <div class="note-text">{children}</div>
      {actions && <div class="note-actions cluster">{actions}</div>}
    </div>
  );
}

export function ErrorNote({ error, retry }: { error: unknown; retry?: () => void }): JSX.Element {
  const again = retry && isWorthRetrying(error) && (
    <Button small onClick={retry}>
      {t("app-retry")}
    </Button>
  );
  return (
    <Note tone="bad" icon="alert" actions={again}>
      <p role="alert">{errorText(error)}</p>
    </Note>
  );
}

/** What stands where there is nothing yet. */
export function Empty(props: Parent & { icon: IconName; title?: string; text?: string }): JSX.Element {
  return (
    <div class="empty">
      <Icon name={props.icon} />
      {props.title && <h2>{props.title}</h2>}
      {props.text && <p class="muted">{props.text}</p>}
      <div class="cluster">{props.children}</div>
    </div>
  );
}

interface RowProps extends Parent {
  icon?: IconName;
  title: ComponentChildren;
  text?: ComponentChildren;
  href?: string;
  onClick?: () => void;
  disabled?: boolean;
}

/** A line of a `.rows` list that can be pressed. Its children stand at its end. */
export function Row({ icon, title, text, children, ...action }: RowProps): JSX.Element {
  return (
    <Pressable {...action} class="row">
      {icon && <Icon name={icon} />}
      <span class="row-words">
        {title}
        {text && <small>{text}</small>}
      </span>
      {children}
    </Pressable>
  );
}

/** `value` runs from 0 to `max`. */
export function Progress({
  value,
  max = 1,
  label,
}: {
  value: number;
  max?: number;
  label: string;
}): JSX.Element {
  return <progress class="progress" value={value} max={max} aria-label={label} />;
}

/** Shows only once a wait is long enough to be noticed. */
export function Spinner({ label }: { label?: string }): JSX.Element {
  return <div class="spinner" role="progressbar" aria-label={label ?? t("app-loading")} />;
}

/** Squares, scores, clocks and move lists. */
export function Ltr({ children }: Parent): JSX.Element {
  return <bdi dir="ltr">{children}</bdi>;
}
