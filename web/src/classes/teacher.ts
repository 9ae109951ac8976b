import { host } from "@/api/host";
import { refusal } from "@/api/transport";
import type { ClassChange, ClassSummary, ClassView } from "@/api/types";
import { type Loaded, useAsync } from "@/api/useCall";
import { OWN, players } from "@/online/player";
import { type Polled, usePolled } from "@/online/polling";
import { ask, hasCode } from "@/online/requests";
import { useStored } from "@/storage/useStored";
import { classPath } from "./requests";

/** A teacher is this device's player. Null if it has none, and undefined until storage has been read. */
export function useTeacherToken(): string | null | undefined {
  return useStored(players, async () => (await players.get(OWN))?.token ?? null, []).value;
}

/** The classes that this device's player teaches. */
export function useClasses(): Loaded<ClassSummary[]> {
  const token = useTeacherToken();
  return useAsync(
    async (signal) => {
      const player = host.value.online && (await players.get(OWN));
      if (!player) return [];
      try {
        return (await ask<{ classes: ClassSummary[] }>("api/classes", { token: player.token, signal }))
          .classes;
      } catch (error) {
        if (hasCode(error, "unknown-token")) return [];
        throw error;
      }
    },
    [token, host.value.online],
  );
}

/** One of a class's routes that only its teacher may follow, such as `/wall`. */
export function useAsTeacher<View>(id: string | undefined, rest: string): Polled<View> {
  const token = useTeacherToken();
  const path = id && token ? classPath(id, rest) : undefined;
  const polled = usePolled<View>(path, { token: token ?? undefined, restsWhenHidden: true });
  return id && token === null ? { refusal: refusal("not-teacher") } : polled;
}

export function useClass(id: string | undefined): Polled<ClassView> {
  return useAsTeacher(id, "");
}

export async function askAsTeacher<T>(
  id: string,
  rest: string,
  options: { body?: object; method?: "DELETE"; signal?: AbortSignal } = {},
): Promise<T> {
  return ask(classPath(id, rest), { ...options, token: (await players.get(OWN))?.token });
}

export function changeClass(id: string, change: ClassChange): Promise<ClassView> {
  return askAsTeacher(id, "/changes", { body: change });
}
