import type { BoardInput, Coordinates } from '../board/board.js';
import { DEFAULT_BUDGET } from '../budget.js';
import { cellAt } from '../geometry/shape.js';
import { badOption } from '../options.js';
import type { GameInput } from '../play/game-input.js';
import { ONGOING } from '../rules/codes.js';
import type { Rules } from '../rules/rules.js';
import { TOP_LEVEL } from './levels.js';
import { NO_MOVE } from './moves/legal.js';
import { choose } from './opponent.js';
import { checkSignal, type Request, type Rest, requestOf, timeLimit } from './request.js';
import { runInTurns, runToEnd, type Signal } from './tasks/driver.js';
import { Meter, type Task } from './tasks/meter.js';

/** How `chooseMove` plays. */
export interface ChooseOptions {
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

const KEYS = ['level', 'seed', 'timeMs'];
/** A move is wanted sooner than a proof is, so it gets only this share of the budget. */
const SHARE_OF_BUDGET = 0.08;

function* choice(
  { position, options, budget, isSolved }: Request<ChooseOptions>,
  start: number,
): Task<Coordinates | null> {
  const { level = TOP_LEVEL, seed = Math.floor(Math.random() * 2 ** 32) } = options;
  if (typeof level !== 'number' || !(level >= 1 && level <= TOP_LEVEL))
    throw badOption('level', `a number from 1 to ${TOP_LEVEL}`, level);
  if (!Number.isSafeInteger(seed)) throw badOption('seed', 'a whole number', seed);
  const timeMs = timeLimit(options.timeMs);
  if (position.code !== ONGOING) return null;
  // Something must end the thinking, so with no time limit an endless budget counts as the default.
  const steps =
    budget !== undefined && budget < Infinity ? budget : timeMs === undefined ? DEFAULT_BUDGET : Infinity;
  const meter = new Meter({ work: steps * SHARE_OF_BUDGET, timeMs }, start);
  const mayRecall = timeMs !== undefined && options.seed === undefined;
  const move = yield* choose(position, meter, { level, seed, isSolved, mayRecall });
  return move === NO_MOVE ? null : cellAt(position.ruleset.shape, move);
}

/**
 * A move for a computer opponent, or null if there is no legal one. This is judgement, not proof: level 5 plays
 * perfectly where it can prove the value, and otherwise looks ahead for as long as its budget or its time lasts.
 * @throws KinarowError `bad-board` if no legal game reaches the board.
 * @example
 * chooseMove('XX./.O./...'); // → [0, 2]
 */
export function chooseMove(board: BoardInput, rules?: Rules, options?: ChooseOptions): Coordinates | null;
export function chooseMove(game: GameInput, options?: ChooseOptions): Coordinates | null;
export function chooseMove(input: BoardInput | GameInput, ...rest: Rest<ChooseOptions>): Coordinates | null {
  const start = Date.now();
  return runToEnd(choice(requestOf(input, rest, KEYS, true), start));
}

/**
 * `chooseMove`, without holding up the event loop.
 * @example
 * await chooseMoveAsync('XX./.O./...'); // → [0, 2]
 */
export function chooseMoveAsync(
  board: BoardInput,
  rules?: Rules,
  options?: ChooseAsyncOptions,
): Promise<Coordinates | null>;
export function chooseMoveAsync(game: GameInput, options?: ChooseAsyncOptions): Promise<Coordinates | null>;
export async function chooseMoveAsync(
  input: BoardInput | GameInput,
  ...rest: Rest<ChooseAsyncOptions>
): Promise<Coordinates | null> {
  const start = Date.now();
  const request = requestOf(input, rest, [...KEYS, 'signal'], true);
  return runInTurns(choice(request, start), checkSignal(request.options.signal));
}
