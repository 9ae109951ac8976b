import "@/ui/projected.css";
import "./screen.css";
import type { ComponentChildren, JSX } from "preact";
import { t } from "@/i18n";
import { Button, useTitle } from "@/ui";

/** For a projector: it covers the page, and takes its sizes from the window's. */
export function Screen(props: { title: string; back: string; children: ComponentChildren }): JSX.Element {
  useTitle(props.title);
  return (
    <div class="projected teacher-screen">
      <header>
        <h1>
          <bdi>{props.title}</bdi>
        </h1>
        <Button kind="quiet" icon="close" label={t("app-close")} href={props.back} />
      </header>
      {props.children}
    </div>
  );
}
