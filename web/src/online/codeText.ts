import { number } from "@/i18n/format";

/** Two groups of three, which are easier to read aloud. */
export function codeText(code: string): string {
  return code.replace(/\d/g, (digit) => number(Number(digit))).replace(/^.../, "$&\u202f");
}
