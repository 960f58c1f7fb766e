import type { Meter } from './meter.js';
import { giveUp, type Task } from './task.js';

/** A task and its share of the work. */
export interface Strand {
  task: Task;
  share: number;
  /** Work that it gets before any other starts. */
  headStart?: number;
}

/** A strand keeps its turn for this much work, so that its tables stay in the processor's cache. */
const WORK_A_TURN = 500;

/** Runs tasks in turn until the first of them ends. The others may end sooner. */
export function* interleave(meter: Meter, strands: readonly Strand[]): Task {
  const running = strands.map((strand) => ({ ...strand, work: -(strand.headStart ?? 0) }));
  const [main] = running;
  try {
    for (;;) {
      const next = running.reduce((a, b) => (b.work / b.share < a.work / a.share ? b : a));
      const start = meter.work;
      const isDone = yield* turnOf(next.task, meter);
      if (isDone && next === main) return;
      // A strand that only waits must not keep the turn.
      next.work += isDone ? Infinity : Math.max(WORK_A_TURN, meter.work - start);
    }
  } finally {
    for (const { task } of strands) giveUp(task);
  }
}

/** Whether the task has ended. */
function* turnOf(task: Task, meter: Meter): Task<boolean> {
  const end = meter.work + WORK_A_TURN;
  for (;;) {
    const before = meter.work;
    if (task.next().done) return true;
    yield;
    if (meter.work === before || meter.work >= end) return false;
  }
}
