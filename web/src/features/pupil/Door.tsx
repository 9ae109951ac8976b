import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { pause } from "@/api/transport";
import type { ClassDoor } from "@/api/types";
import { useAsync } from "@/api/useCall";
import { href, navigate } from "@/app/router";
import { CodeForm } from "@/classes/CodeForm";
import { lastCode } from "@/classes/inClass";
import { currentOf } from "@/classes/membership";
import { Initial } from "@/classes/pictures";
import { join, useMemberships } from "@/classes/pupil";
import { language, t } from "@/i18n";
import { Problem } from "@/online/Problem";
import { ask, hasCode } from "@/online/requests";
import { Button, ErrorNote, Icon, Page, Spinner, toast } from "@/ui";
import { useWork } from "@/ui/useWork";

const REFRESH_MS = 2500;

/** The class's names, which show as taken or free as that changes. A wrong code is not asked again. */
function useDoor(code: string): { door?: ClassDoor; error?: unknown } {
  const [found, setFound] = useState<{ door?: ClassDoor; error?: unknown }>({});
  useAsync(async (signal) => {
    for (;;) {
      try {
        setFound({ door: await ask<ClassDoor>(`api/class-codes/${encodeURIComponent(code)}`, { signal }) });
      } catch (error) {
        signal.throwIfAborted();
        setFound(({ door }) => ({ door: hasCode(error, "unreachable") ? door : undefined, error }));
        if (hasCode(error, "no-class") && lastCode.value === code) lastCode.value = "";
        if (hasCode(error, "no-class", "too-many-codes")) return;
      }
      await pause(REFRESH_MS, signal);
    }
  }, []);
  return found;
}

export function Door({ code }: { code: string }): JSX.Element {
  const { door, error } = useDoor(code);
  const all = useMemberships();
  const pupil = all && currentOf(all);
  const isIn = Boolean(pupil && (door ? pupil.class === door.id : code === lastCode.value));
  useEffect(() => {
    if (!isIn) return;
    lastCode.value = code;
    navigate(href("class"), { replace: true });
  }, [isIn]);
  const work = useWork();
  if (!door || !all || isIn) {
    return (
      <Page title={t("nav-class")} back={href("classes")}>
        {error ? <ErrorNote error={error} /> : <Spinner />}
        {hasCode(error, "no-class", "too-many-codes") && <CodeForm />}
        {error !== undefined && pupil && <Button href={href("class")}>{t("class-back")}</Button>}
      </Page>
    );
  }
  const held = all.filter((one) => one.class === door.id && one.state !== "out").map(({ name }) => name);
  const inOrder = [...door.pupils].sort((a, b) => a.name.localeCompare(b.name, language.value));
  return (
    <Page title={t("class-who")} back={href("classes")}>
      <p class="pupil-class muted" dir="auto">
        {door.name}
      </p>
      <Problem error={work.error ?? error} />
      <div class="pupil-names">
        {inOrder.map(({ name, is_taken }) => {
          const isTaken = is_taken && !held.includes(name);
          const take = (): void =>
            isTaken ? toast(t("error-pupil-taken")) : work.run(() => join(door, code, name));
          return (
            <button
              key={name}
              type="button"
              class="card"
              aria-disabled={isTaken || work.isBusy}
              onClick={take}
            >
              {isTaken ? <Icon name="check" /> : <Initial name={name} />}
              <bdi>{name}</bdi>
            </button>
          );
        })}
      </div>
    </Page>
  );
}
