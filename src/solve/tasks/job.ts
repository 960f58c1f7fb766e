import { now } from './clock.js';
import { giveUp, type Task } from './task.js';
import type { Timer } from './timer.js';

/** One async call, as the scheduler sees it. It holds a search's memory only between `run` and its end or `reset`. */
export class Job<Result = unknown> {
  outcome: { value: Result } | { error: unknown } | undefined;
  /** Whether it has run since its caller last looked. */
  hasNews = false;
  private task: Task<Result> | undefined;

  /** `start` may be called again after a reset, and must then begin the same search. */
  constructor(
    private readonly start: () => Task<Result>,
    readonly timer: Timer,
  ) {}

  get hasBegun(): boolean {
    return this.task !== undefined;
  }

  begin(): void {
    this.timer.restart();
    this.task = this.start();
  }

  /** Runs slices until the clock has moved on, or the search ends. */
  run(): void {
    const { timer } = this;
    const start = now();
    this.hasNews = true;
    timer.resume();
    try {
      do {
        const slice = (this.task as Task<Result>).next();
        if (slice.done) this.outcome = { value: slice.value };
      } while (!this.outcome && now() < start + 1);
    } catch (error) {
      this.outcome = { error };
    }
    timer.stop();
  }

  /** Gives up the search, and with it its memory. */
  reset(): void {
    if (this.task) giveUp(this.task);
    this.task = undefined;
  }
}
