import type { ComponentType, JSX } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { reportError } from "@/api/errors";
import { useAsync } from "@/api/useCall";
import { loadWords, t } from "@/i18n";
import { Button, Empty, Spinner } from "@/ui";
import { findSlot, type Part, type SlotProps } from "./features";
import { reloadIfSafe } from "./reload";

const ready = new WeakMap<object, unknown>();

/** Draws a part once its code and words are here. A slot's part waits and fails quietly. */
export function Lazy<Props extends object>(given: {
  part: Part<Props>;
  props: Props;
  quiet?: boolean;
  onFail?: () => void;
}): JSX.Element | null {
  const { part, props, quiet, onFail } = given;
  const [crash] = useErrorBoundary((error) => console.error(error));
  const { error } = useAsync(async () => {
    const [module] = await Promise.all([part.load(), loadWords(part.words ?? [])]);
    ready.set(part, module.default);
  }, [part]);
  useEffect(() => void (error && onFail?.()), [error]);
  const Loaded = ready.get(part) as ComponentType<Props> | undefined;
  if (Loaded && !crash) return <Loaded {...props} />;
  if (quiet) return null;
  if (!error && !crash) return <Spinner />;
  return (
    <Empty icon="alert" title={t("app-page-failed")} text={t("app-page-failed-advice")}>
      <Button kind="primary" onClick={() => reloadIfSafe().catch(reportError)}>
        {t("app-reload")}
      </Button>
    </Empty>
  );
}

/** A place that other features fill. */
export function Slot<Name extends keyof SlotProps>(given: {
  name: Name;
  props: SlotProps[Name];
}): JSX.Element {
  return (
    <>
      {findSlot(given.name).map(([feature, part]) => (
        <Lazy key={feature} part={part} props={given.props} quiet />
      ))}
    </>
  );
}
