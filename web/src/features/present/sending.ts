import { isUnreachable, pause } from "@/api/transport";

const RETRY_MS = 1000;

/**
 * Sends values one at a time, so that the newest arrives last. One that a newer overtakes is dropped, and
 * one that finds no connection is sent again.
 */
export function newestLast<T>(
  send: (value: T) => Promise<unknown>,
  onRefusal: (error: unknown) => void,
): (value: T) => void {
  let waiting: { value: T } | undefined;
  const drain = async (): Promise<void> => {
    while (waiting) {
      const sent = waiting;
      try {
        await send(sent.value);
      } catch (error) {
        if (isUnreachable(error)) {
          await pause(RETRY_MS);
          continue;
        }
        if (waiting === sent) onRefusal(error);
      }
      if (waiting === sent) waiting = undefined;
    }
  };
  return (value) => {
    const isIdle = !waiting;
    waiting = { value };
    if (isIdle) void drain();
  };
}
