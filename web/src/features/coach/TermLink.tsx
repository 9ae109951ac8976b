import type { JSX } from "preact";
import type { Reason } from "@/api/types";
import { Term } from "@/features/rules/Term";
import { isResult, themeName } from "./wording";

/** The glossary's entry for the idea behind a reason. */
export function TermLink({ reason }: { reason?: Reason }): JSX.Element | null {
  if (!reason || reason.theme === "general" || isResult(reason)) return null;
  return <Term id={reason.theme}>{themeName(reason.theme)}</Term>;
}
