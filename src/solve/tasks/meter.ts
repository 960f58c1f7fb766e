import { Budget } from '../../budget.js';
import { countWork } from './clock.js';
import { type Task, unless } from './task.js';
import type { Timer } from './timer.js';

/** The work between two pauses. It is a few milliseconds even for a runtime that has no JIT compiler. */
const SLICE = 100;

/** What `until` hands out shares of. */
export interface Allowance {
  work: number;
  timer: Timer;
  /** The search's own time after which it has had enough, whatever work is left. */
  patienceMs?: number;
}

/**
 * Counts what one call spends. Steps are what a budget bounds in an exact search. Work weighs each step by how long it
 * takes, in steps of the search in TypeScript, of about a microsecond each.
 */
export class Meter extends Budget {
  work = 0;
  private workAtPause = 0;
  private workAtAllowance = 0;
  private allowance: Allowance | undefined;
  private isFree = false;

  /** Past `mostSteps`, the search throws `limit`. */
  constructor(readonly mostSteps = Infinity) {
    super(mostSteps);
  }

  /** Starts on an allowance, in place of any earlier one. */
  allow(allowance: Allowance): this {
    this.allowance = allowance;
    this.workAtAllowance = this.work;
    return this;
  }

  /** `speed` is how many of these steps make a unit of work. */
  override spend(steps: number, speed = 1): void {
    this.work += steps / speed;
    if (!this.isFree) super.spend(steps);
  }

  /** Runs a task whose steps do not count against the budget. Its work must have a bound of its own. */
  *freeOfBudget<Result>(start: () => Task<Result>): Task<Result> {
    const { isFree } = this;
    this.isFree = true;
    try {
      return yield* start();
    } finally {
      this.isFree = isFree;
    }
  }

  /** Whether the slice is over. The task must then yield, by `yield* meter.pause()`. */
  get isDue(): boolean {
    return this.work >= this.workAtPause + SLICE;
  }

  *pause(): Task {
    // A meter with no allowance is a part of another's search, or has no use for the clock.
    if (this.allowance) countWork(this.work - this.workAtPause);
    this.workAtPause = this.work;
    yield;
  }

  /** The steps that a kernel may take before it comes back. */
  stepsAhead(speed: number): number {
    return Math.ceil(Math.min(SLICE * speed, this.isFree ? Infinity : this.mostSteps - this.spent + 1));
  }

  /** How much of the allowance is gone, from 0 to 1 and beyond. */
  get progress(): number {
    if (!this.allowance) return 0;
    const { work, timer, patienceMs } = this.allowance;
    const impatience = patienceMs ? timer.busyMs / patienceMs : 0;
    return Math.max((this.work - this.workAtAllowance) / work, timer.progress, impatience);
  }

  get shareOfTime(): number {
    return this.allowance?.timer.progress ?? 0;
  }

  /** The task's result, or undefined if `progress` reaches the mark first. */
  until<Result>(mark: number, task: Task<Result>): Task<Result | undefined> {
    return unless(() => this.progress >= mark, task);
  }

  /** The same for the end of the allowance, except that the task gets so much work whatever is left. */
  *untilSpent<Result>(leastWork: number, task: Task<Result>): Task<Result | undefined> {
    const earliest = this.work + leastWork;
    return yield* unless(() => this.work > earliest && this.progress >= 1, task);
  }

  /** The task's result, or undefined if it takes more than so much work. */
  *within<Result>(work: number, task: Task<Result>): Task<Result | undefined> {
    const end = this.work + work;
    return yield* unless(() => this.work >= end, task);
  }
}
