// The two functions whose answers are exact or refused.
import { type BoardInput, type Coordinates, type Player, playerOf } from '../board/board.js';
import { cellAt } from '../geometry/shape.js';
import type { GameInput } from '../play/game-input.js';
import { ONGOING } from '../rules/codes.js';
import type { Rules } from '../rules/rules.js';
import { isGomoku } from './gomoku/kernel.js';
import { type Ending, meritOf } from './moves/ending.js';
import { everyLegalMove, NO_MOVE } from './moves/legal.js';
import { bestMove } from './perfect-play.js';
import { proverOf } from './proof/provers.js';
import { winByThreats } from './proof/threats.js';
import { Value } from './proof/value.js';
import { requestOf } from './request.js';
import { after, type Prover } from './roles/prover.js';
import { runToEnd } from './tasks/driver.js';
import { Meter, type Task } from './tasks/meter.js';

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

export function outcomeOf({ winner, end }: Ending, played: number): Omit<Solution, 'move'> {
  return winner ? { winner: playerOf(winner), plies: end - played } : { winner: null, plies: null };
}

function exactly<Result>(
  input: BoardInput | GameInput,
  rules: Rules | undefined,
  start: (prover: Prover) => Task<Result>,
): Result {
  const { position, isSolved } = requestOf(input, [rules], [], false);
  const prover = proverOf(position, new Meter({ steps: isSolved ? Infinity : position.ruleset.budget }));
  try {
    return runToEnd(start(prover));
  } finally {
    prover.release();
  }
}

/** In Gomoku, a win by threats leaves only the question of whether there is a shorter one. */
function* learnFromThreats({ position, meter }: Prover, value: Value): Task {
  yield* value.deepen(position.plies + SHORT_WIN);
  if (value.isExact) return;
  const work = Math.min(MOST_WORK_FOR_THREATS, SHARE_FOR_THREATS * position.ruleset.budget);
  const win = yield* meter.freeOfBudget(() => meter.within(work, winByThreats(position, meter)));
  if (win) value.learn({ winner: position.mover, end: position.plies + win.plies }, win.variation[0]);
}

function* solution(prover: Prover): Task<Solution> {
  const { ruleset, plies } = prover.position;
  const value = Value.withBook(prover);
  if (isGomoku(ruleset)) yield* learnFromThreats(prover, value);
  yield* value.deepen();
  const move = yield* bestMove(prover, value);
  return { ...outcomeOf(value, plies), move: move === NO_MOVE ? null : cellAt(ruleset.shape, move) };
}

function* ratings(prover: Prover): Task<RatedMove[]> {
  const { position } = prover;
  const { ruleset, mover, plies } = position;
  const rated: { move: number; ending: Ending }[] = [];
  for (const move of position.code === ONGOING ? everyLegalMove(position) : []) {
    const { winner, end } = yield* after(prover, move, () => Value.withBook(prover).deepen());
    rated.push({ move, ending: { winner, end } });
  }
  return rated
    .sort((a, b) => meritOf(b.ending, mover) - meritOf(a.ending, mover))
    .map(({ move, ending }) => ({ cell: cellAt(ruleset.shape, move), ...outcomeOf(ending, plies) }));
}

/**
 * Who wins from a game or a reachable board with perfect play, how soon, and by which move.
 * @throws KinarowError `bad-board` if no legal game reaches the board, and `limit` past `rules.budget`.
 * @example
 * solve('XO./.../...').winner; // → 'X'
 * solve('XX./OO./...'); // → { winner: 'X', plies: 1, move: [0, 2] }
 */
export function solve(board: BoardInput, rules?: Rules): Solution;
export function solve(game: GameInput): Solution;
export function solve(input: BoardInput | GameInput, rules?: Rules): Solution {
  return exactly(input, rules, solution);
}

/**
 * Every legal move with its outcome under perfect play, best first. Equal moves are in the order of `legalMoves`.
 * @throws KinarowError as `solve` does. All the moves share one budget.
 * @example
 * rateMoves('X../.O./..X')[0]; // → { cell: [0, 1], winner: null, plies: null }
 * rateMoves('X../.O./..X').at(-1); // → { cell: [2, 0], winner: 'X', plies: 4 }
 */
export function rateMoves(board: BoardInput, rules?: Rules): RatedMove[];
export function rateMoves(game: GameInput): RatedMove[];
export function rateMoves(input: BoardInput | GameInput, rules?: Rules): RatedMove[] {
  return exactly(input, rules, ratings);
}
