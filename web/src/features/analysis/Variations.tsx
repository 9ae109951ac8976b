import type { JSX } from "preact";
import { t } from "@/i18n";
import { number } from "@/i18n/format";
import { lineLink } from "@/openings/link";
import type { Study } from "@/storage/studies";
import { Button, toast } from "@/ui";
import { branches, type Edit, lineThrough, promote, prune, unprune, walk } from "./study";

interface VariationsProps {
  study: Study;
  name?: string;
  onChange: (edit: Edit) => void;
}

/** The main line, with each variation indented where it branches off. */
export function Variations({ study, name, onChange }: VariationsProps): JSX.Element {
  const { lines, path } = study;
  const move = (to: string): JSX.Element => (
    <button
      key={to}
      type="button"
      data-path={to}
      aria-current={to === path}
      onClick={() => onChange((now) => walk(now, to))}
    >
      <small>{number(to.length / 2)}</small> {to.slice(-2)}
    </button>
  );
  const after = (from: string): JSX.Element[] => {
    const [main, ...others] = branches(lines, from);
    if (!main) return [];
    const variations = others.map((other) => (
      <div key={other} class="variation">
        {[move(other), ...after(other)]}
      </div>
    ));
    return [move(main), ...variations, ...after(main)];
  };
  const remove = (): void => {
    onChange(prune);
    toast(t("analysis-pruned"), {
      label: t("app-undo"),
      run: () => onChange((now) => unprune(now, study)),
    });
  };
  return (
    <section class="variations card" aria-labelledby="variations-title">
      <div class="variations-head">
        <h2 id="variations-title" class="control-label">
          <bdi>{name ?? t("analysis-lines")}</bdi>
        </h2>
        {path && lineThrough(study) !== lines[0] && (
          <Button kind="quiet" small onClick={() => onChange(promote)}>
            {t("analysis-promote")}
          </Button>
        )}
        {path && <Button kind="quiet" small icon="trash" label={t("analysis-prune")} onClick={remove} />}
      </div>
      {lines.length === 0 && <p class="small muted">{t("analysis-no-lines")}</p>}
      <div class="variations-tree" dir="ltr">
        {after("")}
      </div>
      {path && (
        <Button small icon="openings" href={lineLink({ ...study.root, moves: path })}>
          {t("analysis-practise")}
        </Button>
      )}
    </section>
  );
}
