import { plainDigits } from "@/i18n/fold";

/**
 * The names in a pasted list: one on each line, or all on one line between commas. A row's number is dropped, and a
 * spreadsheet's cells are joined. Blank lines stay, so that the server's refusal counts lines as the teacher sees them.
 */
export function namesIn(text: string): string[] {
  const lines = text.split(/\r\n?|\n/);
  const rows = lines.filter((line) => line.trim()).length === 1 ? text.trim().split(/[,،;؛]/) : lines;
  return rows.map((row) => {
    const numbering = plainDigits(row).match(/^\s*(\d+\s*[-.)ـ\t]|[-•*]\s)\s*(?=[^\d\s])/)?.[0] ?? "";
    return row
      .slice(numbering.length)
      .replace(/[\s,،]+/g, " ")
      .trim();
  });
}
