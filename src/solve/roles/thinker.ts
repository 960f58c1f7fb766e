import type { Meter } from '../tasks/meter.js';
import type { Task } from '../tasks/task.js';

/** A search that goes on a slice at a time. It owns its state, so that several can run at once. */
export interface Thinker {
  /** Whether more slices would change nothing. */
  readonly isFinished: boolean;
  /** Searches on for a slice, and returns the steps that it spent, each a unit of work. It never reads a clock. */
  think(): number;
  /** Gives the memory back. */
  release(): void;
}

export function* thinking(thinker: Thinker, meter: Meter): Task {
  while (!thinker.isFinished) {
    meter.spend(thinker.think());
    yield* meter.pause();
  }
}
