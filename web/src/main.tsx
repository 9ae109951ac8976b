import "./styles/tokens.css";
import "./styles/base.css";
import { render } from "preact";
import { App } from "./app/App";
import { applyAppearance } from "./app/appearance";
import { loadWords } from "./i18n";
import { loadSettings } from "./storage/settings";

async function start(root: HTMLElement): Promise<void> {
  await loadSettings();
  applyAppearance();
  await loadWords(["app", "board", "play"]);
  render(<App />, root);
}

void start(document.getElementById("app") ?? document.body);
