import { useEffect, useState } from "preact/hooks";
import { useAsync } from "@/api/useCall";
import type { Store } from "./store";

/** What `read` finds, read again whenever any tab changes `store`. */
export function useStored<T>(
  store: Pick<Store<unknown>, "subscribe">,
  read: () => Promise<T>,
  inputs: unknown[],
): { value?: T; loading: boolean } {
  const [changes, setChanges] = useState(0);
  useEffect(() => store.subscribe(() => setChanges((count) => count + 1)), [store]);
  const { latest } = useAsync(async () => ({ inputs, found: await read() }), [...inputs, changes]);
  const isCurrent = latest?.inputs.every((input, index) => Object.is(input, inputs[index]));
  return isCurrent ? { value: latest?.found, loading: false } : { loading: true };
}
