import { number } from "@/i18n/format";

/** Two groups, which are easier to read aloud. */
export function codeText(code: string): string {
  const [digits, half] = [code.replace(/\d/g, (digit) => number(Number(digit))), code.length / 2];
  return `${digits.slice(0, half)}\u00a0${digits.slice(half)}`;
}
