// Runs all async searches, between turns of the event loop.
import { now } from './clock.js';
import { CAN_SHARE_TURNS, nextTurn } from './event-loop.js';
import { Job } from './job.js';
import { Lanes } from './lanes.js';
import type { Task } from './task.js';
import type { Timer } from './timer.js';

/** What the async forms need of an `AbortSignal`. */
export interface Signal {
  readonly aborted: boolean;
  readonly reason?: unknown;
}

export interface Caller {
  timer: Timer;
  signal: Signal | undefined;
  /** Called after each turn in which the search has run. */
  onTurn?: () => void;
}

/** How long the searches hold the event loop, between them. */
const TURN_MS = 10;

const lanes = /* @__PURE__ */ new Lanes();
/** Since the event loop last had a turn. */
let heldMs = 0;
let turns = 0;
let sharedTurn: Promise<void> | undefined;

/** `start` is not called before the search's turn has come, and may be called more than once. */
export async function schedule<Result>(start: () => Task<Result>, caller: Caller): Promise<Result> {
  const { timer, signal, onTurn } = caller;
  const job = new Job(start, timer);
  throwIfAborted(signal);
  lanes.add(job);
  try {
    // Calls that are made together all arrive before any starts. A quick one then needs no turn of the event loop.
    await Promise.resolve().then(runJobs);
    while (!job.outcome) {
      if (job.hasNews) onTurn?.();
      job.hasNews = false;
      await takeTurn();
      throwIfAborted(signal);
    }
  } finally {
    lanes.remove(job);
  }
  if ('error' in job.outcome) throw job.outcome.error;
  return job.outcome.value;
}

function throwIfAborted(signal: Signal | undefined): void {
  // React Native's signals have no reason.
  if (signal?.aborted) throw signal.reason ?? Object.assign(new Error('aborted'), { name: 'AbortError' });
}

/** Lets the event loop have a turn, and then the searches. Of the callers who wait for a turn, the first runs it. */
function takeTurn(): Promise<void> {
  if (sharedTurn) return sharedTurn;
  const turn = turns;
  const taken = nextTurn().then(() => {
    if (turn !== turns) return;
    turns++;
    sharedTurn = undefined;
    heldMs = 0;
    runJobs();
  });
  if (CAN_SHARE_TURNS) sharedTurn = taken;
  return taken;
}

function runJobs(): void {
  while (heldMs < TURN_MS && !lanes.isEmpty) {
    const start = now();
    lanes.runNext();
    heldMs += now() - start;
  }
}
