// The two functions whose answers are exact or refused.
import type { BoardInput, Coordinates, Player } from '../board/board.js';
import { DEFAULT_BUDGET } from '../budget.js';
import { KinarowError } from '../error.js';
import { cellAt } from '../geometry/shape.js';
import type { GameInput } from '../play/game-input.js';
import { ONGOING } from '../rules/codes.js';
import type { Rules } from '../rules/rules.js';
import { type Ending, meritOf, outcomeOf } from './moves/ending.js';
import { everyLegalMove, NO_MOVE } from './moves/legal.js';
import { bestMove } from './proof/perfect-play.js';
import { Value } from './proof/value.js';
import { type BudgetOptions, type Rest, requestOf } from './request.js';
import { after, type Prover } from './roles/prover.js';
import { type ThreatProver, winByThreats } from './roles/threat-prover.js';
import { Meter } from './tasks/meter.js';
import { runToEnd, type Task } from './tasks/task.js';
import { type Team, teamFor } from './team.js';

/** How a game ends under perfect play. */
export interface Solution {
  /** Null for a draw. */
  winner: Player | null;
  /** The marks still to be played, if the winner hurries and the loser delays. Null for a draw. */
  plies: number | null;
  /** A move that keeps both. Null if there is no legal move. */
  move: Coordinates | null;
}

/** A legal move, and how the game ends after it under perfect play. */
export interface RatedMove {
  cell: Coordinates;
  /** Null for a draw. */
  winner: Player | null;
  /** The marks still to be played, this one included. Null for a draw. */
  plies: number | null;
}

/** A win this short is found sooner without the search by threats. */
const SHORT_WIN = 4;
/** What that search may add to the work, as a share of the budget. */
const SHARE_FOR_THREATS = 0.02;
const MOST_WORK_FOR_THREATS = 1_000_000;

function exactly<Result>(
  input: BoardInput | GameInput,
  rest: Rest<BudgetOptions>,
  start: (prover: Prover, team: Team) => Task<Result>,
): Result {
  const { position, options, budget } = requestOf(input, rest, [], false);
  const team = teamFor(position);
  const prover = team.prover(new Meter(budget ?? (team.isSolved ? Infinity : DEFAULT_BUDGET)));
  try {
    return runToEnd(start(prover, team));
  } catch (error) {
    throw options.budget === undefined ? error : blamingOption(error);
  } finally {
    prover.release();
  }
}

/** To raise the budget of the rules is no help where the call has its own. */
function blamingOption(error: unknown): unknown {
  if (!(error instanceof KinarowError && error.reason === 'budget')) return error;
  const advice = 'raise the option budget to go on';
  return new KinarowError('limit', error.summary, { reason: 'budget', option: 'budget', advice });
}

/** A win by threats leaves only the question of whether there is a shorter one. */
function* learnFromThreats({ position, meter }: Prover, value: Value, threats: () => ThreatProver): Task {
  yield* value.deepen(position.plies + SHORT_WIN);
  if (value.isExact) return;
  const work = Math.min(MOST_WORK_FOR_THREATS, SHARE_FOR_THREATS * meter.mostSteps);
  const win = yield* meter.freeOfBudget(() =>
    meter.within(work, winByThreats(threats, position.mover, meter)),
  );
  if (win) value.learn({ winner: position.mover, end: position.plies + win.plies }, win.variation[0]);
}

function* solution(prover: Prover, { book, threats }: Team): Task<Solution> {
  const { ruleset, plies } = prover.position;
  const value = Value.withBook(prover, book);
  if (threats) yield* learnFromThreats(prover, value, threats);
  yield* value.deepen();
  const move = yield* bestMove(prover, value);
  return { ...outcomeOf(value, plies), move: move === NO_MOVE ? null : cellAt(ruleset.shape, move) };
}

function* ratings(prover: Prover, { book }: Team): Task<RatedMove[]> {
  const { position } = prover;
  const { ruleset, mover, plies } = position;
  const rated: { move: number; ending: Ending }[] = [];
  for (const move of position.code === ONGOING ? everyLegalMove(position) : []) {
    const { winner, end } = yield* after(prover, move, () => Value.withBook(prover, book).deepen());
    rated.push({ move, ending: { winner, end } });
  }
  return rated
    .sort((a, b) => meritOf(b.ending, mover) - meritOf(a.ending, mover))
    .map(({ move, ending }) => ({ cell: cellAt(ruleset.shape, move), ...outcomeOf(ending, plies) }));
}

/**
 * Who wins from a game or a reachable board with perfect play, how soon, and by which move.
 * @throws KinarowError `bad-board` if no legal game reaches the board, and `limit` past the budget.
 * @example
 * solve('XO./.../...').winner; // → 'X'
 * solve('XX./OO./...'); // → { winner: 'X', plies: 1, move: [0, 2] }
 */
export function solve(board: BoardInput, rules?: Rules, options?: BudgetOptions): Solution;
export function solve(game: GameInput, options?: BudgetOptions): Solution;
export function solve(input: BoardInput | GameInput, ...rest: Rest<BudgetOptions>): Solution {
  return exactly(input, rest, solution);
}

/**
 * Every legal move with its outcome under perfect play, best first. Equal moves are in the order of `legalMoves`.
 * @throws KinarowError as `solve` does. All the moves share one budget.
 * @example
 * rateMoves('X../.O./..X')[0]; // → { cell: [0, 1], winner: null, plies: null }
 * rateMoves('X../.O./..X').at(-1); // → { cell: [2, 0], winner: 'X', plies: 4 }
 */
export function rateMoves(board: BoardInput, rules?: Rules, options?: BudgetOptions): RatedMove[];
export function rateMoves(game: GameInput, options?: BudgetOptions): RatedMove[];
export function rateMoves(input: BoardInput | GameInput, ...rest: Rest<BudgetOptions>): RatedMove[] {
  return exactly(input, rest, ratings);
}
