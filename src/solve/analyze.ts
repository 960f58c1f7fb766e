import { type BoardInput, type Coordinates, type Player, playerOf, X } from '../board/board.js';
import { DEFAULT_BUDGET } from '../budget.js';
import { cellAt, cellsAt } from '../geometry/shape.js';
import { badOption, wholeNumber } from '../options.js';
import type { GameInput } from '../play/game-input.js';
import type { Position } from '../play/position.js';
import { ONGOING } from '../rules/codes.js';
import type { Rules } from '../rules/rules.js';
import { Analyst } from './analyst.js';
import type { Finding } from './findings.js';
import { everyLegalMove } from './moves/legal.js';
import { checkSignal, type Request, type Rest, requestOf, timeLimit } from './request.js';
import type { Estimate } from './roles/engine.js';
import { outcomeOf } from './solve.js';
import { runInTurns, runToEnd, type Signal } from './tasks/driver.js';
import { Meter } from './tasks/meter.js';

/** `'exact'`: as `rateMoves` has it. `'proven'`: the winner is sure, and `plies` is an upper bound. */
export type Certainty = 'exact' | 'proven' | 'estimate';

/** A move, and what is known of the game after it. */
export interface AnalyzedMove {
  cell: Coordinates;
  /** From X's side: 1 if X wins, -1 if O does, and 0 for a draw. An estimate lies strictly between -1 and 1. */
  score: number;
  certainty: Certainty;
  /** Null for a draw or an estimate. */
  winner: Player | null;
  /** The marks still to be played, this one included. Null for a draw or an estimate. */
  plies: number | null;
  /** The expected play, starting with `cell`. After a sure win it runs to the end of the game. */
  variation: Coordinates[];
}

/** The best that is known of a position. */
export interface Analysis {
  /** Null once the game is over. */
  toMove: Player | null;
  /** Every forced win within so many plies, by either player and after any legal move, is known. */
  provenPlies: number;
  /** The `top` best, best first. */
  moves: AnalyzedMove[];
}

/** What `analyze` looks for, and for how long. */
export interface AnalyzeOptions {
  /** The most time to take. It lifts the default budget. */
  timeMs?: number;
  /** How many of the best moves to give; `Infinity` for all. Default: 1. */
  top?: number;
  /** Looks for every forced win within so many plies, and no further. */
  maxPlies?: number;
}

/** The same for `analyzeAsync`. */
export interface AnalyzeAsyncOptions extends AnalyzeOptions {
  /** An `AbortSignal`. The promise then rejects with its reason. */
  signal?: Signal;
  /** Gets the analysis so far, whenever it has changed. */
  onProgress?: (analysis: Analysis) => void;
}

const KEYS = ['timeMs', 'top', 'maxPlies'];
/** A list of more moves than this is checked for its size before the search begins. */
const FEW_MOVES = 4096;

function countOrAll(value: unknown, what: string): number {
  return value === Infinity ? value : wholeNumber(value, what);
}

function analystFor(
  { position, options, budget, isSolved }: Request<AnalyzeOptions>,
  start: number,
): Analyst {
  const timeMs = timeLimit(options.timeMs);
  const top = options.top === undefined ? 1 : countOrAll(options.top, 'top');
  const maxPlies = options.maxPlies === undefined ? undefined : countOrAll(options.maxPlies, 'maxPlies');
  if (Math.min(top, position.ruleset.size) > FEW_MOVES && position.code === ONGOING) everyLegalMove(position);
  const work = budget ?? (timeMs !== undefined || isSolved ? Infinity : DEFAULT_BUDGET);
  return new Analyst(position, new Meter({ work, timeMs }, start), { top, maxPlies });
}

function describe({ ruleset: { shape }, mover, plies }: Position, move: Finding | Estimate): AnalyzedMove {
  const cell = cellAt(shape, move.variation[0]);
  const variation = cellsAt(shape, move.variation);
  if ('score' in move) {
    // Adding 0 turns a negative zero into 0.
    const score = (mover === X ? move.score : -move.score) + 0;
    return { cell, score, certainty: 'estimate', winner: null, plies: null, variation };
  }
  const score = move.winner ? (move.winner === X ? 1 : -1) : 0;
  return { cell, score, certainty: move.isExact ? 'exact' : 'proven', ...outcomeOf(move, plies), variation };
}

function reportOf(position: Position, analyst: Analyst): Analysis {
  return {
    toMove: position.code === ONGOING ? playerOf(position.mover) : null,
    provenPlies: analyst.provenPlies,
    moves: analyst.ranking().map((move) => describe(position, move)),
  };
}

/**
 * The best moves as they are known when the time or the budget ends, or sooner once they are exact.
 * @throws KinarowError `bad-board` if no legal game reaches the board.
 * @example
 * analyze('XX./OO./...').moves[0].certainty; // → 'exact'
 * analyze('XO./.../...', {}, { top: 2 }).moves.map(({ plies }) => plies); // → [5, 5]
 */
export function analyze(board: BoardInput, rules?: Rules, options?: AnalyzeOptions): Analysis;
export function analyze(game: GameInput, options?: AnalyzeOptions): Analysis;
export function analyze(input: BoardInput | GameInput, ...rest: Rest<AnalyzeOptions>): Analysis {
  const start = Date.now();
  const request = requestOf(input, rest, KEYS, true);
  const analyst = analystFor(request, start);
  runToEnd(analyst.run());
  return reportOf(request.position, analyst);
}

/**
 * `analyze`, without holding up the event loop.
 * @example
 * (await analyzeAsync('XX./OO./...')).moves[0].cell; // → [0, 2]
 */
export function analyzeAsync(
  board: BoardInput,
  rules?: Rules,
  options?: AnalyzeAsyncOptions,
): Promise<Analysis>;
export function analyzeAsync(game: GameInput, options?: AnalyzeAsyncOptions): Promise<Analysis>;
export async function analyzeAsync(
  input: BoardInput | GameInput,
  ...rest: Rest<AnalyzeAsyncOptions>
): Promise<Analysis> {
  const start = Date.now();
  const request = requestOf(input, rest, [...KEYS, 'signal', 'onProgress'], true);
  const { position, options } = request;
  const { onProgress } = options;
  if (onProgress !== undefined && typeof onProgress !== 'function')
    throw badOption('onProgress', 'a function', onProgress);
  const analyst = analystFor(request, start);
  let last = '';
  function tell(): void {
    if (!onProgress) return;
    const analysis = reportOf(position, analyst);
    const text = JSON.stringify(analysis);
    if (text === last || analysis.moves.length === 0) return;
    last = text;
    onProgress(analysis);
  }
  await runInTurns(analyst.run(), checkSignal(options.signal), tell);
  tell();
  return reportOf(position, analyst);
}
