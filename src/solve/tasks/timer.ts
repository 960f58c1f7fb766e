import { now } from './clock.js';

/** The time of one call. It is made running, and only the scheduler stops it. */
export class Timer {
  /** When the answer is due. */
  readonly deadline: number;
  /** When the search began, which is after the call if it had to wait. */
  private beganAt: number;
  /** When it has to end, which is before the deadline if others are waiting for it. */
  private cutoff: number;
  private resumedAt: number | undefined;
  private earlierMs = 0;

  constructor(timeMs = Infinity, calledAt = now()) {
    this.deadline = calledAt + timeMs;
    this.cutoff = this.deadline;
    this.beganAt = calledAt;
    this.resumedAt = calledAt;
  }

  /** How much of the time is gone, from 0 to 1 and beyond. */
  get progress(): number {
    const { beganAt, cutoff } = this;
    if (cutoff === Infinity) return 0;
    return cutoff <= beganAt ? 1 : (now() - beganAt) / (cutoff - beganAt);
  }

  /** The time for which this search itself has run. */
  get busyMs(): number {
    return this.earlierMs + (this.resumedAt === undefined ? 0 : now() - this.resumedAt);
  }

  restart(): void {
    this.beganAt = now();
    this.resumedAt = undefined;
    this.earlierMs = 0;
  }

  resume(): void {
    this.resumedAt = now();
  }

  stop(): void {
    this.earlierMs = this.busyMs;
    this.resumedAt = undefined;
  }

  /** Leaves this search its part of the time that so many searches have, one after another, until a moment. */
  divide(until: number, searches: number): void {
    this.cutoff = this.beganAt + (until - this.beganAt) / searches;
  }
}
