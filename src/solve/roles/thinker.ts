import type { Meter } from '../tasks/meter.js';
import type { Task } from '../tasks/task.js';

/** How many of a thinker's steps make a unit of the meter's work. */
export const THINKING_SPEED = 2;

/** A search that goes on a slice at a time. It owns its state, so that several can run at once. */
export interface Thinker {
  /** Whether more slices would change nothing. */
  readonly isFinished: boolean;
  /** Searches on for a slice, and returns the steps that it spent. It never reads a clock. */
  think(): number;
  /** Gives the memory back. */
  release(): void;
}

export function* thinking(thinker: Thinker, meter: Meter): Task {
  while (!thinker.isFinished) {
    meter.spend(thinker.think(), THINKING_SPEED);
    yield* meter.pause();
  }
}
