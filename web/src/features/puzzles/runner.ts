import { computed, signal } from "@preact/signals";
import type { Position } from "@/api/types";

export const RUN_MS = 180_000;
/** Without a limit, tapping at random would score well. */
export const LIVES = 3;
/** A run belongs to its tab. This storage is written at once, even by a page that is closing. */
const TAB_KEY = "gusheh-run";

export interface RunState {
  seed: number;
  solved: number;
  missed: { id: string; position: Position }[];
  /** Milliseconds, as of when the clock last stopped. */
  left: number;
}

/** A three-minute run. Its clock runs only between `go` and `stop`, while a puzzle is in view. */
export class Runner {
  readonly run = signal(kept());
  /** When the clock began to run, by `performance.now`. */
  readonly since = signal<number | null>(null);
  readonly isPaused = signal(this.run.peek() !== null);
  readonly isOver = computed(() => this.run.value?.left === 0 || this.run.value?.missed.length === LIVES);

  begin(): void {
    this.isPaused.value = false;
    this.keep({ seed: Math.floor(Math.random() * 2 ** 32), solved: 0, missed: [], left: RUN_MS });
  }

  go(): void {
    if (!this.isPaused.peek() && !this.isOver.peek()) this.since.value ??= performance.now();
  }

  stop(): void {
    const [run, since] = [this.run.peek(), this.since.peek()];
    if (!run || since === null) return;
    this.since.value = null;
    this.keep({ ...run, left: Math.max(0, run.left - (performance.now() - since)) });
  }

  pause(): void {
    this.stop();
    this.isPaused.value = true;
  }

  /** Tells whether the answer counts, which it does only while the clock runs. */
  answer(puzzle: RunState["missed"][number], isRight: boolean): boolean {
    if (this.since.peek() === null) return false;
    this.stop();
    const run = this.run.peek();
    if (!run || this.isOver.peek()) return false;
    this.keep(isRight ? { ...run, solved: run.solved + 1 } : { ...run, missed: [...run.missed, puzzle] });
    return true;
  }

  private keep(run: RunState): void {
    this.run.value = run;
    try {
      sessionStorage.setItem(TAB_KEY, JSON.stringify(run));
    } catch {
      // Where storage is blocked, a banner already says that a reload loses what was done.
    }
  }
}

function kept(): RunState | null {
  try {
    return JSON.parse(sessionStorage.getItem(TAB_KEY) ?? "null");
  } catch {
    return null;
  }
}
