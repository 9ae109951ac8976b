import { useEffect, useRef, useState } from "preact/hooks";
import type { Position } from "@/api/types";
import { newId } from "@/storage/games";
import { type KeptStudy, type Study, studies } from "@/storage/studies";
import { type Edit, nearest } from "./study";

/** Resolves to the new id. */
export async function keep({ root, lines, path }: Study, name: string, position: Position): Promise<string> {
  const id = newId();
  await studies.put(id, { version: 1, updatedAt: Date.now(), name, position, root, lines, path });
  return id;
}

export function revise(id: string, change: (old: KeptStudy) => Partial<KeptStudy>): Promise<boolean> {
  return studies.update(id, (old) => old && { ...old, ...change(old), updatedAt: Date.now() });
}

/**
 * A kept study, null if there is none. Its lines follow every tab, and its path is this tab's own. An
 * edit shows at once, and is made again on whatever the disk holds by then, so that no tab undoes another.
 */
export function useKept(id: string): [KeptStudy | null | undefined, (edit: Edit) => void] {
  const [kept, setKept] = useState<KeptStudy | null>();
  const latest = useRef(kept);
  const writes = useRef(0);
  const show = (next: KeptStudy | null): void => {
    latest.current = next;
    setKept(next);
  };
  useEffect(() => {
    const read = async (): Promise<void> => {
      const [writesBefore, found] = [writes.current, await studies.get(id)];
      // A write that began meanwhile will call for a read of its own.
      if (writes.current !== writesBefore) return;
      show(found ? { ...found, path: nearest(found.lines, latest.current?.path ?? found.path) } : null);
    };
    void read();
    return studies.subscribe(read);
  }, [id]);
  const change = (edit: Edit): void => {
    const before = latest.current;
    if (!before) return;
    const after = edit(before);
    show({ ...before, ...after });
    if (after.lines === before.lines) return;
    writes.current++;
    void revise(id, (old) => edit({ ...old, path: before.path }));
  };
  return [kept, change];
}
