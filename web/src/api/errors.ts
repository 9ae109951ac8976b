import { hasMessage, t, type WordArguments } from "@/i18n";
import { toast } from "@/ui/toast";
import { ApiError, isAbort } from "./transport";

/** What went wrong and what to do, in the reader's language. */
export function errorText(error: unknown): string {
  if (!(error instanceof ApiError && hasMessage(`error-${error.code}`))) {
    return t("error-unknown", { cause: error instanceof Error ? error.message : String(error) });
  }
  const facts = Object.entries(error.details).filter(([, fact]) => typeof fact !== "object");
  const words = facts.map(([name, fact]) => [name, typeof fact === "number" ? fact : String(fact)]);
  const cause = t(`error-${error.code}`, Object.fromEntries(words) as WordArguments);
  const { row } = error.details;
  return typeof row === "number" ? t("records-at-text", { line: row, cause }) : cause;
}

/** A `bad-` code blames what was sent, so sending it again cannot help. */
export function isWorthRetrying(error: unknown): boolean {
  return !(error instanceof ApiError && error.code.startsWith("bad-"));
}

export function reportError(error: unknown): void {
  if (!isAbort(error)) toast(errorText(error));
}
