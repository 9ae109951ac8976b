import "./styles/tokens.css";
import "./styles/base.css";
import { render } from "preact";
import { askHost } from "./api/host";
import { App } from "./app/App";
import { applyAppearance } from "./app/appearance";
import { findPage } from "./app/features";
import { reloadAfresh } from "./app/reload";
import { route } from "./app/router";
import { keepOffline } from "./core/offline";
import { fetchEngine, prepareCore } from "./core/transport";
import { loadWords } from "./i18n";
import { askToKeepData } from "./storage/keeping";
import { loadSettings } from "./storage/settings";

const app = document.getElementById("app") as HTMLElement;
/** It stands in the HTML, and shows after a few seconds unless the start hides it. */
const notice = document.getElementById("not-started") as HTMLElement;

async function start(root: HTMLElement): Promise<void> {
  const hostKnown = askHost();
  await loadSettings();
  applyAppearance();
  const words = loadWords(["app", "board", "play"]);
  // Fetched beside the words, not after them. A failure is reported when the page is drawn.
  const page = findPage(route.value.page);
  page?.load().catch(() => {});
  await Promise.all([words, hostKnown]);
  prepareCore();
  render(<App />, root);
  notice.hidden = true;
  askToKeepData();
  const downloaded = fetchEngine();
  if (import.meta.env.PROD) void keepOffline(downloaded);
  if (document.readyState !== "complete") await new Promise((loaded) => addEventListener("load", loaded));
  if (!getComputedStyle(root).getPropertyValue("--bg")) throw new Error("the style sheet did not load");
  notice.remove();
}

notice.querySelector("a")?.addEventListener("click", (event) => {
  event.preventDefault();
  void reloadAfresh();
});

start(app).catch((cause: unknown) => {
  console.warn("Gusheh could not start:", cause);
  app.hidden = true;
  notice.hidden = false;
  notice.dataset.failed = "true";
});
