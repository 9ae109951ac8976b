import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { ErrorNote } from "@/ui";

/** A form's error, if it has one. On a phone it would often lie under the tabs, so it brings itself into view. */
export function Problem({ error }: { error: unknown }): JSX.Element | null {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => void box.current?.scrollIntoView({ block: "nearest" }), [error]);
  if (!error) return null;
  return (
    <div ref={box}>
      <ErrorNote error={error} />
    </div>
  );
}
