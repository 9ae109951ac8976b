import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "@/i18n";
import { Button } from "./Button";

interface Message {
  id: number;
  text: string;
  action?: { label: string; run: () => void };
}

const toasts = signal<Message[]>([]);
const announcements = signal<Message[]>([]);
let nextId = 0;

function dismiss(id: number): void {
  toasts.value = toasts.peek().filter((shown) => shown.id !== id);
}

/** A passing message. One with an action, such as Undo, stays longer. `until` takes it away sooner. */
export function toast(text: string, action?: Message["action"], until?: AbortSignal): void {
  const id = nextId++;
  const others = toasts.peek().filter((shown) => shown.action || shown.text !== text);
  toasts.value = [...others.slice(-2), { id, text, action }];
  setTimeout(() => dismiss(id), action ? 12_000 : 3000 + 40 * text.length);
  until?.addEventListener("abort", () => dismiss(id));
}

/** Says something to screen readers only. Each message is a new line, so that none cuts another short. */
export function announce(text: string): void {
  announcements.value = [...announcements.peek().slice(-3), { id: nextId++, text }];
}

export function Toasts(): JSX.Element {
  return (
    <>
      <div class="toasts" aria-live="polite">
        {toasts.value.map(({ id, text, action }) => (
          <div key={id} class="toast">
            <span>{text}</span>
            {action && (
              <Button
                kind="quiet"
                onClick={() => {
                  dismiss(id);
                  action.run();
                }}
              >
                {action.label}
              </Button>
            )}
            <Button kind="quiet" icon="close" label={t("app-close")} onClick={() => dismiss(id)} />
          </div>
        ))}
      </div>
      <div class="visually-hidden" role="log" aria-live="polite">
        {announcements.value.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </>
  );
}
