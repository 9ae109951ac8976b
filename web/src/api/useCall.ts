import { useEffect, useMemo, useState } from "preact/hooks";
import { type Area, call, type Reply, type Request } from "./call";

export interface Loaded<T> {
  /** Undefined until the work for the present inputs is done. */
  value?: T;
  /** The newest value, even if it belongs to earlier inputs. */
  latest?: T;
  error?: unknown;
  retry: () => void;
}

/** Runs `work` when `inputs` change, and aborts the run before it. */
export function useAsync<T>(work: (signal: AbortSignal) => Promise<T>, inputs: unknown[]): Loaded<T> {
  const [attempt, setAttempt] = useState(0);
  const run = useMemo(() => new AbortController(), [...inputs, attempt]);
  const [done, setDone] = useState<{ run?: AbortController; value?: T; error?: unknown }>({});
  useEffect(() => {
    work(run.signal).then(
      (value) => run.signal.aborted || setDone({ run, value }),
      (error: unknown) => run.signal.aborted || setDone({ run, error }),
    );
    return () => run.abort();
  }, [run]);
  const { value, error } = done.run === run ? done : { value: undefined, error: undefined };
  return { value, latest: done.value, error, retry: () => setAttempt(attempt + 1) };
}

/** The reply to `request`, which is sent again whenever its content changes. */
export function useCall<A extends Area, R extends Request<A>>(
  area: A,
  request: R | null,
): Omit<Loaded<Reply<A, R["kind"]> | undefined>, "value"> & { reply?: Reply<A, R["kind"]> } {
  const { value, ...rest } = useAsync(
    async (signal) => (request ? call<A, R>(area, request as R, signal) : undefined),
    [area, JSON.stringify(request)],
  );
  return { reply: value, ...rest };
}
