/** Turns Persian and Arabic-Indic digits into ASCII ones. */
export function plainDigits(text: string): string {
  return text.replace(/[۰-۹٠-٩]/g, (digit) => String(digit.charCodeAt(0) % 16));
}

/** Drops what people type in more than one way: case, accents, digits, Arabic letters and half-spaces. */
export function fold(text: string): string {
  return plainDigits(text)
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}\u0640]/gu, "")
    .replace(/[يى]/g, "ی")
    .replace(/[ةە]/g, "ه")
    .replaceAll("ك", "ک")
    .replaceAll("×", "x");
}

/** What was typed into a search, as folded words. */
export function searchWords(typed: string): string[] {
  return fold(typed)
    .split(/[\s,،]+/)
    .filter(Boolean);
}
