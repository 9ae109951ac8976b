import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { reportError } from "@/api/errors";
import { href, navigate } from "@/app/router";
import { t } from "@/i18n";
import { Button, Sheet, useShortcuts } from "@/ui";

const GESTURES = ["play", "arrow", "ring", "rub"];
const KEYS = {
  step: "← →  PageUp PageDown",
  jump: "Home End",
  answer: "A",
  ask: "V",
  draw: "D",
  clear: "C",
  full: "F",
  board: "Tab",
  ring: "R",
  arrow: "L … L",
};

export function StageHead({ title, at, total }: { title: string; at: number; total: number }): JSX.Element {
  const [isHelping, setHelping] = useState(false);
  useShortcuts({ KeyF: document.fullscreenEnabled ? toggleFullScreen : undefined });
  useEffect(() => () => void (document.fullscreenElement && toggleFullScreen()), []);
  return (
    <header class="stage-head">
      <h1 dir="auto">{title}</h1>
      {total > 1 && <span>{t("present-slides", { at, total })}</span>}
      <Button kind="quiet" small icon="info" label={t("present-help")} onClick={() => setHelping(true)} />
      {document.fullscreenEnabled && (
        <Button kind="quiet" small icon="expand" label={t("present-full")} onClick={toggleFullScreen} />
      )}
      <Button kind="quiet" small icon="close" label={t("present-close")} onClick={leave} />
      <Sheet open={isHelping} title={t("present-help")} onClose={() => setHelping(false)}>
        <ul class="stage-gestures">
          {GESTURES.map((name) => (
            <li key={name}>{t(`present-help.${name}`)}</li>
          ))}
        </ul>
        <h3>{t("present-keys")}</h3>
        <dl class="stage-keys">
          {Object.entries(KEYS).flatMap(([name, keys]) => [
            <dt key={keys}>
              <kbd dir="ltr">{keys}</kbd>
            </dt>,
            <dd key={name}>{t(`present-keys.${name}`)}</dd>,
          ])}
        </dl>
      </Sheet>
    </header>
  );
}

function toggleFullScreen(): void {
  (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen()
  ).catch(reportError);
}

/** Returns to the lesson, game or class that it came from. */
function leave(): void {
  if (history.length > 1) history.back();
  else navigate(href("present"));
}
