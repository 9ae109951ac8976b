import { href } from "@/app/router";
import { plainDigits } from "@/i18n/fold";

/** Two digits more than the code of a game or an event, so that it is never taken for one. */
export const CODE_LENGTH = 8;

export function classPath(id: string, rest = ""): string {
  return `api/classes/${encodeURIComponent(id)}${rest}`;
}

/** The link to a class's names, if what was typed is a class's code. */
export function doorOf(typed: string): string | undefined {
  const code = plainDigits(typed).replace(/\D/g, "");
  return code.length === CODE_LENGTH ? href("class", "join", code) : undefined;
}
