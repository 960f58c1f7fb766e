// Every search is a task that pauses after each slice of work. The time limit, the budget, progress and cancelling all
// act in those pauses, so a search itself never reads a clock.
import { Budget } from '../../budget.js';

/** Work that yields after each slice. Its `finally` blocks run if it is given up. */
export type Task<Result = void> = Generator<void, Result, void>;

/** About a millisecond. */
const SLICE = 1000;

export interface Allowance {
  /** Past so many steps, the search throws `limit`. */
  steps?: number;
  /** The work and the time of which `until` hands out shares. */
  work?: number;
  timeMs?: number;
}

/**
 * Counts what one call spends. Steps are what `rules.budget` bounds in an exact search. Work weighs each step by how
 * long it takes, in steps of the search in TypeScript, of about a microsecond each.
 */
export class Meter extends Budget {
  work = 0;
  private sliceEnd = SLICE;
  private readonly mostSteps: number;
  private readonly mostWork: number;
  private readonly timeMs: number;
  private elapsedMs = 0;
  private isFree = false;

  constructor(
    { steps = Infinity, work = Infinity, timeMs = Infinity }: Allowance = {},
    private lastReading = Date.now(),
  ) {
    super(steps);
    this.mostSteps = steps;
    this.mostWork = work;
    this.timeMs = timeMs;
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
    return this.work >= this.sliceEnd;
  }

  *pause(): Task {
    this.sliceEnd = this.work + SLICE;
    yield;
  }

  /** The steps that a kernel may take before it comes back. */
  stepsAhead(speed: number): number {
    return Math.ceil(Math.min(SLICE * speed, this.isFree ? Infinity : this.mostSteps - this.spent + 1));
  }

  /** How much of the work or of the time is gone, from 0 to 1 and beyond. */
  get progress(): number {
    return Math.max(this.work / this.mostWork, this.shareOfTime);
  }

  get shareOfTime(): number {
    if (this.timeMs === Infinity) return 0;
    // The clock may be set back while we search.
    const now = Date.now();
    this.elapsedMs += Math.max(0, now - this.lastReading);
    this.lastReading = now;
    return this.timeMs === 0 ? 1 : this.elapsedMs / this.timeMs;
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

/** Runs a task, and gives it up at the first pause at which `isOver` holds. */
export function* unless<Result>(isOver: () => boolean, task: Task<Result>): Task<Result | undefined> {
  try {
    while (!isOver()) {
      const slice = task.next();
      if (slice.done) return slice.value;
      yield;
    }
    return undefined;
  } finally {
    giveUp(task);
  }
}

export function giveUp(task: Task<unknown>): void {
  task.return(undefined);
}

/** A task and its share of the work. */
export interface Strand {
  task: Task;
  share: number;
}

/** Runs tasks in turn, a slice at a time, until the first of them ends. The others may end sooner. */
export function* interleave(meter: Meter, strands: readonly Strand[]): Task {
  const running = strands.map((strand) => ({ ...strand, work: 0 }));
  const [main] = running;
  try {
    for (;;) {
      const next = running.reduce((a, b) => (b.work / b.share < a.work / a.share ? b : a));
      const before = meter.work;
      const { done } = next.task.next();
      if (done && next === main) return;
      // A strand that only waits must not keep the turn.
      next.work += done ? Infinity : Math.max(SLICE, meter.work - before);
      yield;
    }
  } finally {
    for (const { task } of strands) giveUp(task);
  }
}
