import { useState } from "preact/hooks";

export interface Work {
  isBusy: boolean;
  error?: unknown;
  /** Does nothing while earlier work is under way. */
  run: (work: () => Promise<unknown>) => void;
  clear: () => void;
}

/** The state of what a form sends. */
export function useWork(onDone?: () => void): Work {
  const [state, setState] = useState<{ isBusy: boolean; error?: unknown }>({ isBusy: false });
  const run = (work: () => Promise<unknown>): void => {
    if (state.isBusy) return;
    setState({ isBusy: true });
    work().then(
      () => {
        setState({ isBusy: false });
        onDone?.();
      },
      (error: unknown) => setState({ isBusy: false, error }),
    );
  };
  return { ...state, run, clear: () => setState(({ isBusy }) => ({ isBusy })) };
}
