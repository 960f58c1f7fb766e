// The entry `kinarow/solve`: perfect play, and an opponent.
import { type BoardInput, type Coordinates, countMarks, type Player, playerOf } from '../board/board.js';
import { cellAt } from '../geometry/shape.js';
import { Game, verdicts } from '../index.js';
import { badOption, checkKeys, oneOf } from '../options.js';
import { Position } from '../play/position.js';
import { ONGOING } from '../rules/codes.js';
import type { Rules } from '../rules/rules.js';
import { rulesetFromRules } from '../rules/ruleset.js';
import { chooseCell } from './opponent.js';
import { proverOf } from './provers.js';
import { NO_MOVE, type Prover, Value } from './value.js';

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

/** How `chooseMove` plays. */
export interface ChooseOptions {
  /** From 1, which is easy to beat, to 5. Default: 5. */
  level?: number;
  /** A whole number. The same seed gives the same move; without one, equal moves vary. */
  seed?: number;
}

/** `Game` checks the board and the rules, and its stored form spells out the shape and who started. */
function positionOf(board: BoardInput, rules: Rules = {}): Position {
  // A Game takes a missing board for the empty one. Here it is a mistake.
  const game = new Game(rules, board ?? (null as never));
  const { cells } = game.board;
  const { X, O } = countMarks(cells);
  return new Position(
    rulesetFromRules(game.toJSON().rules, 'solve'),
    cells,
    X + O,
    verdicts.indexOf(game.verdict),
  );
}

function budgeted(position: Position): Prover {
  const prover = proverOf(position);
  prover.grant(position.ruleset.budget);
  return prover;
}

function legalMoves({ position, budget }: Prover): number[] {
  return position.code === ONGOING ? position.legalCells(position.mover, budget, 0) : [];
}

function outcomeOf({ winner, end }: Value, played: number): Omit<Solution, 'move'> {
  return winner ? { winner: playerOf(winner), plies: end - played } : { winner: null, plies: null };
}

/**
 * Who wins from a reachable board with perfect play, how soon, and by which move.
 * @throws KinarowError `bad-board` if no legal game reaches the board, and `limit` past `rules.budget`.
 * @example
 * solve('XO./.../...').winner; // → 'X'
 * solve('XX./OO./...'); // → { winner: 'X', plies: 1, move: [0, 2] }
 */
export function solve(board: BoardInput, rules?: Rules): Solution {
  const position = positionOf(board, rules);
  const prover = budgeted(position);
  const value = new Value(prover).deepen();
  const move = value.move === NO_MOVE ? legalMoves(prover).at(0) : value.move;
  return {
    ...outcomeOf(value, position.plies),
    move: move === undefined ? null : cellAt(position.ruleset.shape, move),
  };
}

/**
 * Every legal move with its outcome under perfect play, best first. Equal moves are in the order of `legalMoves`.
 * @throws KinarowError as `solve` does. All the moves share one budget.
 * @example
 * rateMoves('X../.O./..X')[0]; // → { cell: [0, 1], winner: null, plies: null }
 * rateMoves('X../.O./..X').at(-1); // → { cell: [2, 0], winner: 'X', plies: 4 }
 */
export function rateMoves(board: BoardInput, rules?: Rules): RatedMove[] {
  const position = positionOf(board, rules);
  const { ruleset, mover, plies } = position;
  const prover = budgeted(position);
  const scoreOf = ({ winner, end }: Value): number =>
    winner ? (winner === mover ? 1 : -1) * (ruleset.size + 1 - end) : 0;
  return legalMoves(prover)
    .map((index) => {
      prover.place(index);
      const value = new Value(prover).deepen();
      prover.lift();
      return { index, value };
    })
    .sort((a, b) => scoreOf(b.value) - scoreOf(a.value))
    .map(({ index, value }) => ({ cell: cellAt(ruleset.shape, index), ...outcomeOf(value, plies) }));
}

/**
 * A move for a computer opponent, or null if there is no legal one. This is judgement, not proof: level 5 plays
 * perfectly where it can prove the value within its share of the budget, and otherwise looks a few moves ahead.
 * @throws KinarowError `bad-board` if no legal game reaches the board.
 * @example
 * chooseMove('XX./.O./...'); // → [0, 2]
 */
export function chooseMove(
  board: BoardInput,
  rules?: Rules,
  options: ChooseOptions = {},
): Coordinates | null {
  checkKeys(options, 'options', ['level', 'seed']);
  const { level = 5, seed = Math.floor(Math.random() * 2 ** 32) } = options;
  oneOf(level, 'level', [1, 2, 3, 4, 5]);
  if (!Number.isSafeInteger(seed)) throw badOption('seed', 'a whole number', seed);
  const position = positionOf(board, rules);
  const move = position.code === ONGOING ? chooseCell(position, level, seed) : NO_MOVE;
  return move === NO_MOVE ? null : cellAt(position.ruleset.shape, move);
}
