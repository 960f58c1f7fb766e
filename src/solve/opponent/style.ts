// How a computer opponent plays, and what it may spend, from the options that say so.
import { DEFAULT_BUDGET } from '../../budget.js';
import { badOption } from '../../options.js';
import { TOP_LEVEL } from '../levels.js';
import { type BudgetOptions, timeLimit } from '../request.js';
import type { Allowance } from '../tasks/meter.js';
import type { Signal } from '../tasks/scheduler.js';
import { Timer } from '../tasks/timer.js';

/** How `chooseMove` plays. */
export interface ChooseOptions extends BudgetOptions {
  /** Any number from 1, which is easy to beat, to 5. Default: 5. */
  level?: number;
  /** A whole number. Without `timeMs`, the same seed gives the same move. Without a seed, equal moves vary. */
  seed?: number;
  /** The most time to take. It lifts the default budget. */
  timeMs?: number;
}

/** How `chooseMoveAsync` plays. */
export interface ChooseAsyncOptions extends ChooseOptions {
  /** An `AbortSignal`. The promise then rejects with its reason. */
  signal?: Signal;
}

export interface Style {
  level: number;
  seed: number;
  allowance: Allowance;
  /** Whether the user set a budget, which then bounds even the proof of a solved game. */
  hasBudget: boolean;
  /** Whether the top level may build on an earlier call's search, which makes its move unrepeatable. */
  mayRecall: boolean;
}

export const STYLE_KEYS = ['level', 'seed', 'timeMs'];
/** A move is wanted sooner than a proof is, so it gets only this share of the budget. */
const SHARE_OF_BUDGET = 0.08;
/** A slow runtime would take minutes over the default budget. Only a seed makes the steps matter more than the wait. */
const PATIENCE_MS = 3000;

export function styleOf(options: ChooseOptions, budget: number | undefined, calledAt: number): Style {
  const { level = TOP_LEVEL, seed = Math.floor(Math.random() * 2 ** 32) } = options;
  if (typeof level !== 'number' || !(level >= 1 && level <= TOP_LEVEL))
    throw badOption('level', `a number from 1 to ${TOP_LEVEL}`, level);
  if (!Number.isSafeInteger(seed)) throw badOption('seed', 'a whole number', seed);
  const timeMs = timeLimit(options.timeMs);
  const hasSeed = options.seed !== undefined;
  // Something must end the thinking, so with no time limit an endless budget counts as the default.
  const given = budget ?? Infinity;
  const isDefault = given === Infinity && timeMs === undefined;
  const allowance = {
    work: (isDefault ? DEFAULT_BUDGET : given) * SHARE_OF_BUDGET,
    timer: new Timer(timeMs, calledAt),
    patienceMs: isDefault && !hasSeed ? PATIENCE_MS : undefined,
  };
  return { level, seed, allowance, hasBudget: given < Infinity, mayRecall: timeMs !== undefined && !hasSeed };
}
