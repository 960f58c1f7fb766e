// Runs a task to its end, in one go or between turns of the event loop.
import { giveUp, type Task } from './meter.js';

/** Every runtime has it, though ES2022 does not. */
declare function setTimeout(callback: () => void, ms: number): unknown;

/** What the async forms need of an `AbortSignal`. */
export interface Signal {
  readonly aborted: boolean;
  readonly reason?: unknown;
}

/** How long the searches that are under way hold the event loop, between them. */
const TURN_MS = 10;
/** Ends a turn where the clock stands still while code runs. */
const MOST_SLICES_A_TURN = 40;
let underWay = 0;

export function runToEnd<Result>(task: Task<Result>): Result {
  for (;;) {
    const slice = task.next();
    if (slice.done) return slice.value;
  }
}

/** `onTurn` is called before each turn of the event loop. */
export async function runInTurns<Result>(
  task: Task<Result>,
  signal: Signal | undefined,
  onTurn?: () => void,
): Promise<Result> {
  underWay++;
  try {
    for (;;) {
      // React Native's signals have no reason.
      if (signal?.aborted) throw signal.reason ?? Object.assign(new Error('aborted'), { name: 'AbortError' });
      const start = Date.now();
      let slices = 0;
      do {
        const slice = task.next();
        if (slice.done) return slice.value;
      } while (++slices < MOST_SLICES_A_TURN && Math.abs(Date.now() - start) < TURN_MS / underWay);
      onTurn?.();
      await new Promise<void>((resolve) => setTimeout(resolve, 0));
    }
  } finally {
    underWay--;
    giveUp(task);
  }
}
