import { type BoardInput, type Coordinates, type Player, playerOf, X } from '../../board/board.js';
import { badBoard, isList } from '../../board/input.js';
import { DEFAULT_BUDGET } from '../../budget.js';
import { cellAt, cellsAt, indexOf } from '../../geometry/shape.js';
import { badOption } from '../../options.js';
import type { Game } from '../../play/game.js';
import type { GameInput } from '../../play/game-input.js';
import type { Position } from '../../play/position.js';
import type { Move } from '../../play/target.js';
import { ONGOING } from '../../rules/codes.js';
import type { Rules } from '../../rules/rules.js';
import { outcomeOf, scoreOf } from '../moves/ending.js';
import { everyLegalMove } from '../moves/legal.js';
import {
  type BudgetOptions,
  checkListener,
  checkSignal,
  countOrAll,
  type Request,
  type Rest,
  requestOf,
  timeLimit,
} from '../request.js';
import type { Estimate } from '../roles/engine.js';
import { type Allowance, Meter } from '../tasks/meter.js';
import { type Signal, schedule } from '../tasks/scheduler.js';
import { runToEnd, type Task } from '../tasks/task.js';
import { Timer } from '../tasks/timer.js';
import { teamFor } from '../team.js';
import { Analyst } from './analyst.js';
import type { Finding } from './findings.js';
import type { Aim } from './inquiry.js';
import { type Searchers, withSearchers } from './searchers.js';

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
  /** The engine's last whole iteration, in plies, or 0. */
  depth: number;
  /** The steps that all the searches took. */
  steps: number;
  /** The `top` best, best first. */
  moves: AnalyzedMove[];
}

/** What `analyze` looks for, and for how long. */
export interface AnalyzeOptions extends BudgetOptions {
  /** The most time to take. It lifts the default budget. */
  timeMs?: number;
  /** How many of the best moves to give; `Infinity` for all. Default: 1. */
  top?: number;
  /** Ends the search once every forced win within so many plies is known. */
  maxPlies?: number;
  /** The moves to consider, which must be legal. Default: all. */
  only?: readonly (Move | string)[];
}

/** The same for `analyzeAsync`. */
export interface AnalyzeAsyncOptions extends AnalyzeOptions {
  /** An `AbortSignal`. The promise then rejects with its reason. */
  signal?: Signal;
  /** Gets the analysis so far whenever it has changed, and last the result. */
  onProgress?: (analysis: Analysis) => void;
}

const KEYS = ['timeMs', 'top', 'maxPlies', 'only'];
/** A list of more moves than this is checked for its size before the search begins. */
const FEW_MOVES = 4096;

interface Plan {
  position: Position;
  aim: Aim;
  allowance: Allowance;
}

function planOf({ game, position, options, budget, calledAt }: Request<AnalyzeOptions>): Plan {
  const timeMs = timeLimit(options.timeMs);
  const top = countOrAll(options.top, 'top') ?? 1;
  const maxPlies = countOrAll(options.maxPlies, 'maxPlies');
  const only = options.only === undefined ? undefined : cellsOf(options.only, game, position);
  const isLongList = Math.min(top, only?.length ?? position.ruleset.size) > FEW_MOVES;
  if (isLongList && position.code === ONGOING) everyLegalMove(position);
  const work = budget ?? (timeMs !== undefined || teamFor(position).isSolved ? Infinity : DEFAULT_BUDGET);
  return {
    position,
    aim: { top, maxPlies, only, needsVariations: true },
    allowance: { work, timer: new Timer(timeMs, calledAt) },
  };
}

function cellsOf(moves: unknown, game: Game, { ruleset, code }: Position): number[] {
  if (!isList(moves)) throw badOption('only', 'an array of moves', moves);
  if (code !== ONGOING) return [];
  const trial = game.clone();
  const cells = Array.from(moves as Move[], (move) => {
    const result = trial.play(move);
    if (!result.ok)
      throw badBoard(`only has a move that is not legal. ${result.message}`, {
        reason: 'bad-move',
        option: 'only',
      });
    trial.undo();
    return indexOf(ruleset.shape, result.cell);
  });
  return [...new Set(cells)];
}

function describe({ ruleset: { shape }, mover, plies }: Position, move: Finding | Estimate): AnalyzedMove {
  const cell = cellAt(shape, move.variation[0]);
  const variation = cellsAt(shape, move.variation);
  if ('score' in move) {
    // Adding 0 turns a negative zero into 0.
    const score = (mover === X ? move.score : -move.score) + 0;
    return { cell, score, certainty: 'estimate', winner: null, plies: null, variation };
  }
  const certainty = move.isExact ? 'exact' : 'proven';
  return { cell, score: scoreOf(move, X), certainty, ...outcomeOf(move, plies), variation };
}

function reportOf({ position, meter, engine }: Searchers, analyst: Analyst | undefined): Analysis {
  return {
    toMove: position.code === ONGOING ? playerOf(position.mover) : null,
    provenPlies: analyst?.provenPlies ?? 0,
    depth: analyst ? engine.depth : 0,
    steps: meter.spent,
    moves: analyst?.ranking().map((move) => describe(position, move)) ?? [],
  };
}

/** While the search runs, `live.report` gives the analysis so far. */
function analysis(
  { position, aim, allowance }: Plan,
  live: { report?: () => Analysis } = {},
): Task<Analysis> {
  return withSearchers(position, new Meter().allow(allowance), function* (searchers) {
    const analyst = yield* Analyst.of(searchers, aim);
    live.report = () => reportOf(searchers, analyst);
    try {
      if (analyst) yield* analyst.run();
      return live.report();
    } finally {
      live.report = undefined;
    }
  });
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
  return runToEnd(analysis(planOf(requestOf(input, rest, KEYS, true))));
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
  const request = requestOf(input, rest, [...KEYS, 'signal', 'onProgress'], true);
  const onProgress = checkListener<Analysis>(request.options.onProgress);
  const signal = checkSignal(request.options.signal);
  const plan = planOf(request);
  const live: { report?: () => Analysis } = {};
  let told = '';
  function onTurn(): void {
    const soFar = onProgress && live.report?.();
    // The steps alone are no news.
    const news = soFar && JSON.stringify({ ...soFar, steps: 0 });
    if (!news || news === told) return;
    told = news;
    onProgress(soFar);
  }
  const result = await schedule(() => analysis(plan, live), { timer: plan.allowance.timer, signal, onTurn });
  if (result.moves.length > 0) onProgress?.(result);
  return result;
}
