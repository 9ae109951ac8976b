import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "@/i18n";
import { Icon, type IconName, Row, Sheet } from "@/ui";
import { findPage } from "./features";
import { href, route } from "./router";

const MAIN: IconName[] = ["play", "learn", "puzzles", "games"];
const OTHERS: IconName[] = [
  "online",
  "class",
  "events",
  "openings",
  "analysis",
  "progress",
  "rules",
  "settings",
];

/** A bar of tabs on a phone, where the other pages are under "More"; a rail of them all on a desktop. */
export function Navigation(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { page } = route.value;
  const current = findPage(page)?.tab ?? page;
  const others = OTHERS.filter(findPage);
  const close = (): void => setOpen(false);
  return (
    <nav class="nav" aria-label={t("nav-label")}>
      {[...MAIN.filter(findPage), ...others].map((name) => (
        <a
          key={name}
          class={others.includes(name) ? "nav-item nav-other" : "nav-item"}
          href={href(name)}
          aria-current={name === current ? "page" : undefined}
        >
          <Icon name={name} />
          {t(`nav-${name}`)}
        </a>
      ))}
      <button
        type="button"
        class="nav-item nav-more"
        aria-haspopup="dialog"
        aria-current={others.some((name) => name === current)}
        onClick={() => setOpen(true)}
      >
        <Icon name="grid" />
        {t("nav-more")}
      </button>
      <Sheet open={isOpen} title={t("nav-more")} onClose={close}>
        <div class="rows">
          {others.map((name) => (
            <Row
              key={name}
              icon={name}
              href={href(name)}
              title={t(`nav-${name}`)}
              text={t(`nav-${name}.about`)}
              onClick={close}
            />
          ))}
        </div>
      </Sheet>
    </nav>
  );
}
