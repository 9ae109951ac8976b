import "./styles/tokens.css";
import "./styles/base.css";
import { render } from "preact";
import { App } from "./app/App";
import { applyAppearance } from "./app/appearance";
import { findPage } from "./app/features";
import { route } from "./app/router";
import { loadWords } from "./i18n";
import { loadSettings } from "./storage/settings";

async function start(root: HTMLElement): Promise<void> {
  await loadSettings();
  applyAppearance();
  const words = loadWords(["app", "board", "play"]);
  // Fetched beside the words, not after them. A failure is reported when the page is drawn.
  const page = findPage(route.value.page);
  page?.load().catch(() => {});
  await words;
  render(<App />, root);
}

void start(document.getElementById("app") ?? document.body);
