import "./coaching.css";
import type { JSX } from "preact";
import type { Reason } from "@/api/types";
import { Term } from "@/lessons/Term";
import { Icon } from "@/ui";
import { isResult, themeName } from "./wording";

/** The glossary's entry for the idea behind a reason. */
export function TermLink({ reason }: { reason?: Reason }): JSX.Element | null {
  if (!reason || reason.theme === "general" || isResult(reason)) return null;
  return (
    <span class="coach-term">
      <Term id={reason.theme}>
        <Icon name="rules" />
        {themeName(reason.theme)}
      </Term>
    </span>
  );
}
