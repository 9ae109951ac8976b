import type { ComponentChildren, JSX } from "preact";
import { Icon, type IconName } from "./Icon";

interface Action {
  /** Makes it a link. */
  href?: string;
  onClick?: () => void;
  disabled?: boolean;
  pressed?: boolean;
  /** Quick taps and a held key all count, as in stepping through moves. */
  repeats?: boolean;
  type?: "button" | "submit";
  /** The name of a control that shows only an icon. */
  label?: string;
  children?: ComponentChildren;
}

/** A link or a button. A disabled one keeps the focus, so that a keyboard user does not lose their place. */
export function Pressable(props: Action & { class: string }): JSX.Element {
  const { href, onClick, disabled, pressed, repeats, type = "button", label, children } = props;
  const shared = { class: props.class, "aria-label": label, title: label, children };
  if (href && !disabled) return <a {...shared} href={href} onClick={() => onClick?.()} />;
  return (
    <button
      {...shared}
      type={type}
      aria-disabled={disabled || undefined}
      aria-pressed={pressed}
      data-repeats={repeats}
      onClick={(event) => (disabled ? event.preventDefault() : onClick?.())}
    />
  );
}

interface ButtonProps extends Action {
  kind?: "primary" | "plain" | "quiet" | "danger";
  icon?: IconName;
  small?: boolean;
  wide?: boolean;
}

export function Button({ kind = "plain", icon, small, wide, children, ...action }: ButtonProps): JSX.Element {
  const traits = [kind, small && "small", wide && "wide", !children && "icon"].filter(Boolean);
  return (
    <Pressable {...action} class={`button ${traits.map((trait) => `button-${trait}`).join(" ")}`}>
      {icon && <Icon name={icon} />}
      {children}
    </Pressable>
  );
}

/** A row of `Tool`s. With `ltr` it keeps its order in Persian, as steps along a game should. */
export function Toolbar({ ltr, children }: { ltr?: boolean; children: ComponentChildren }): JSX.Element {
  return (
    <div class="toolbar" dir={ltr ? "ltr" : undefined}>
      {children}
    </div>
  );
}

/** An icon above a word. */
export function Tool({ icon, children, ...action }: Action & { icon: IconName }): JSX.Element {
  return (
    <Pressable {...action} class="tool">
      <Icon name={icon} />
      {children}
    </Pressable>
  );
}
