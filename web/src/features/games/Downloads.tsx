import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { FileFormat } from "@/api/types";
import { t } from "@/i18n";
import type { SavedGame } from "@/storage/games";
import { Button, ErrorNote, Spinner } from "@/ui";
import { OtherWaysOut } from "@/ui/OtherWaysOut";
import type { TextFile } from "@/ui/saveFile";
import { downloadGames } from "./files";

const FORMATS: FileFormat[] = ["pgn", "sgf", "ggf", "transcript"];

/** A button for each format. `pictured` adds one for a picture of that game's last position. */
export function Downloads(props: { games: SavedGame[]; label: string; pictured?: SavedGame }): JSX.Element {
  const { games, label, pictured } = props;
  const [state, setState] = useState<{ busy?: boolean; file?: TextFile; error?: unknown }>({});
  const button = (format: FileFormat, chosen: SavedGame[]): JSX.Element => {
    const download = (): void => {
      setState({ busy: true });
      downloadGames(chosen, format).then(
        (file) => setState({ file }),
        (error: unknown) => setState({ error }),
      );
    };
    return (
      <Button key={format} small icon="download" disabled={state.busy} onClick={download}>
        {t(`games-format.${format}`)}
      </Button>
    );
  };
  return (
    <fieldset>
      <legend class="control-label">{label}</legend>
      <div class="games-formats">
        {FORMATS.map((format) => button(format, games))}
        {pictured && button("svg", [pictured])}
      </div>
      {state.busy && <Spinner />}
      {state.file && <OtherWaysOut file={state.file} />}
      {state.error !== undefined && <ErrorNote error={state.error} />}
    </fieldset>
  );
}
