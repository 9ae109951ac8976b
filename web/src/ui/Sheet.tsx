import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "@/i18n";
import { Button } from "./Button";
import { useBackCloses } from "./back";

interface SheetProps {
  open?: boolean;
  title: string;
  onClose: () => void;
  /** Buttons that stay in view while the rest scrolls. */
  footer?: ComponentChildren;
  children?: ComponentChildren;
}

/** A modal dialog: it rises from the bottom of a phone, and is centred on a desktop. */
export function Sheet({ open = true, ...props }: SheetProps): JSX.Element | null {
  return open ? <OpenSheet {...props} /> : null;
}

function OpenSheet({ title, onClose, footer, children }: SheetProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useBackCloses(onClose);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing before removal hands the focus back to what opened the sheet.
    return () => element?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
    <dialog
      ref={dialog}
      class="sheet"
      aria-labelledby={titleId}
      onCancel={onClose}
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      <div class="sheet-head">
        <h2 id={titleId}>{title}</h2>
        <Button kind="quiet" icon="close" label={t("app-close")} onClick={onClose} />
      </div>
      <div class="sheet-body stack">{children}</div>
      {footer && <div class="sheet-foot">{footer}</div>}
    </dialog>
  );
}
