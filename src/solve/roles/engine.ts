// What the driver asks of judgement. Nothing that an engine says is a proof.
import type { Meter, Task } from '../tasks/meter.js';

/** How many of an engine's steps make a unit of the meter's work. */
export const ENGINE_SPEED = 2;

/** A move as an engine sees it. */
export interface Estimate {
  /** A cell's index. */
  move: number;
  /** The mover's expected result, strictly between -1 and 1. */
  score: number;
  /** The expected play, starting with `move`. */
  variation: number[];
}

/** What an engine is to look at. */
export interface Assignment {
  /** The legal moves that it may choose from. Of equal ones it prefers the earlier. */
  moves: readonly number[];
  /** How many of the best moves need a score of their own. */
  top: number;
  /** The most plies to look ahead. */
  depth: number;
}

/** Iterative deepening from one position, a slice at a time. It owns its state, so that several can run at once. */
export interface Engine {
  /** Best first. It holds the `top` best from the moment of `assign`. */
  readonly estimates: readonly Estimate[];
  /** Whether more slices would change nothing. */
  readonly isFinished: boolean;
  /** Starts deepening again, with the table kept. */
  assign(assignment: Assignment): void;
  /** Searches on for a few milliseconds' worth of steps, and returns how many it spent. It never reads a clock. */
  think(): number;
  /** Gives the memory back. */
  release(): void;
}

/** Anything that thinks a slice at a time, as an engine does. */
export function* thinking(thinker: Pick<Engine, 'think' | 'isFinished'>, meter: Meter): Task {
  while (!thinker.isFinished) {
    meter.spend(thinker.think(), ENGINE_SPEED);
    yield* meter.pause();
  }
}
