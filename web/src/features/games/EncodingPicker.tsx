import type { JSX } from "preact";
import { t } from "@/i18n";
import type { Importer } from "./useImport";

/** Each encoding's name, and the message that says whose it is. */
const ENCODINGS = {
  "utf-8": "unicode",
  "windows-1256": "persian",
  "windows-1252": "western",
  "windows-1250": "central",
  "windows-1254": "turkish",
  "windows-1251": "cyrillic",
  shift_jis: "japanese",
  "euc-jp": "japanese",
  gbk: "chinese",
  big5: "chinese",
  "euc-kr": "korean",
  "windows-874": "thai",
  "utf-16le": "unicode",
};

/** Reads the files that were just imported again, in another encoding. */
export function EncodingPicker({ importer }: { importer: Importer }): JSX.Element {
  return (
    <label class="games-encoding">
      <span class="small">{t("games-encoding")}</span>
      <select
        class="field"
        value={importer.report?.encoding ?? ""}
        onChange={(event) => importer.reread(event.currentTarget.value || undefined)}
      >
        <option value="">{t("games-encoding.automatic")}</option>
        {Object.entries(ENCODINGS).map(([name, whose]) => (
          <option key={name} value={name}>
            {t(`games-encoding.${whose}`)} ({name})
          </option>
        ))}
      </select>
    </label>
  );
}
