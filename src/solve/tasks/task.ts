// Every search is a task that pauses after each slice of work. The time limit, the budget, progress and cancelling all
// act in those pauses, so a search itself never reads a clock.

/** Work that yields after each slice. Its `finally` blocks run if it is given up. */
export type Task<Result = void> = Generator<void, Result, void>;

export function runToEnd<Result>(task: Task<Result>): Result {
  for (;;) {
    const slice = task.next();
    if (slice.done) return slice.value;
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
