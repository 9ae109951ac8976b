import "./shell.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { reportError } from "@/api/errors";
import { language, setLanguage, t } from "@/i18n";
import { soundOn } from "@/storage/preferences";
import { Button, Empty, Page } from "@/ui";
import { guardSecondTaps } from "@/ui/secondTap";
import { Toasts } from "@/ui/toast";
import { Banners } from "./Banners";
import { findPage } from "./features";
import { Navigation } from "./Navigation";
import { href, route } from "./router";
import { Lazy, Slot } from "./Slot";

export function App(): JSX.Element {
  const { page, parts, query } = route.value;
  const part = findPage(page);
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(guardSecondTaps, []);
  const firstRoute = useRef(route.value);
  useLayoutEffect(() => {
    if (route.value === firstRoute.current) return;
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [page, parts[0]]);
  return (
    <div class="shell">
      <Header />
      <main ref={main} tabIndex={-1} data-page={page}>
        {part ? <Lazy key={page} part={part} props={{ parts, query }} /> : <NotFound />}
      </main>
      <Navigation />
      <Toasts />
    </div>
  );
}

function Header(): JSX.Element {
  const other = language.value === "fa" ? "en" : "fa";
  return (
    <header class="header">
      <a class="brand" href={href("play")}>
        <img src="icon.svg" alt="" width="28" height="28" />
        {t("app-name")}
      </a>
      <Slot name="header" props={{}} />
      <Button
        kind="quiet"
        icon={soundOn.value ? "sound" : "mute"}
        label={t(soundOn.value ? "app-mute" : "app-unmute")}
        onClick={() => {
          soundOn.value = !soundOn.value;
        }}
      />
      <Button kind="quiet" icon="language" onClick={() => setLanguage(other).catch(reportError)}>
        <span lang={other}>{t("app-other-language")}</span>
      </Button>
      <Banners />
    </header>
  );
}

function NotFound(): JSX.Element {
  return (
    <Page title={t("app-not-found")}>
      <Empty icon="search" text={t("app-not-found-advice")}>
        <Button kind="primary" href={href("play")}>
          {t("nav-play")}
        </Button>
      </Empty>
    </Page>
  );
}
