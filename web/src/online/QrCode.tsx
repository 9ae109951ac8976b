import "./invitation.css";
import type { JSX } from "preact";
import type { Invitation } from "@/api/types";
import { type Loaded, useAsync } from "@/api/useCall";
import { networkChanges } from "./Network";
import { insist } from "./requests";

const QUIET_ZONE = 4;

/** A link that other devices can open, which only the server can tell, and its QR code. */
export function useLink(path: string, token?: string): Loaded<Invitation> {
  const query = new URLSearchParams({ page: new URL(".", location.href).href });
  return useAsync(
    (signal) => insist<Invitation>(`${path}?${query}`, { token, signal }),
    [path, token, networkChanges.value],
  );
}

export function QrCode({ rows, label }: { rows: string[]; label: string }): JSX.Element {
  const side = rows.length + 2 * QUIET_ZONE;
  const runs = rows.flatMap((row, y) =>
    Array.from(row.matchAll(/#+/g), (run) => `M${run.index} ${y + 0.5}h${run[0].length}`),
  );
  return (
    <svg
      class="online-qr"
      viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`}
      role="img"
      aria-label={label}
    >
      <path d={runs.join("")} />
    </svg>
  );
}
