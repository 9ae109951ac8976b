import "./copy.css";
import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { t } from "@/i18n";
import { Button } from "./Button";

interface Props {
  label: string;
  value: string;
  /** Makes the value a link that the system's share sheet can send with these words. */
  message?: string;
  /** The value has lines, which an `input` would drop. */
  isLong?: boolean;
}

/** It answers in place, since a toast would lie behind an open sheet. */
export function CopyField({ label, value, message, isLong }: Props): JSX.Element {
  const id = useId();
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const Field = isLong ? "textarea" : "input";
  const [answer, setAnswer] = useState<"copied" | "selected" | null>(null);
  const copy = async (): Promise<void> => {
    field.current?.select();
    // A club's plain-HTTP network has no `navigator.clipboard`.
    const isCopied = await (navigator.clipboard?.writeText(value) ?? Promise.reject()).then(
      () => true,
      () => document.execCommand("copy"),
    );
    setAnswer(isCopied ? "copied" : "selected");
  };
  // Closing the system's sheet rejects, which is no fault.
  const share = (): void => void navigator.share({ text: message, url: value }).catch(() => {});
  return (
    <div class="copy-field">
      <label for={id} class="control-label">
        {label}
      </label>
      <span class="small" role="status">
        {answer && t(`share-${answer}`)}
      </span>
      <div>
        <Field ref={field} id={id} class="field small" dir="ltr" readOnly value={value} />
        <Button
          kind={message ? "primary" : "plain"}
          icon={answer === "copied" ? "check" : "copy"}
          onClick={copy}
        >
          {t("share-copy")}
        </Button>
        {message && "share" in navigator && <Button icon="upload" label={t("share-send")} onClick={share} />}
      </div>
    </div>
  );
}
