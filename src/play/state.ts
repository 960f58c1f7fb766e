// A game as plain data that never changes, for React, Vue and Redux. Each call replays it on a `Game`.
import type { BoardInput, Coordinates, Player } from '../board/board.js';
import { toArrays } from '../board/to-arrays.js';
import type { Line } from '../judge/find-lines.js';
import type { Rules } from '../rules/rules.js';
import type { ReachableVerdict } from '../rules/verdict.js';
import { Game, type GameOptions } from './game.js';
import type { GameJson, StateInput } from './game-json.js';
import type { PlayResult } from './move.js';

/**
 * A game as plain objects, arrays and scalars. The fields of `GameJson` are the game. The others follow from
 * those, and no function trusts them.
 */
export interface GameState extends GameJson {
  moves: Coordinates[];
  /** As `toArrays` gives it. */
  board: (Player | null)[][];
  verdict: ReachableVerdict;
  /** Null once the game is over. */
  toMove: Player | null;
  winner: Player | null;
  /** The lines that ended the game. */
  lines: Line[];
}

export function gameStateOf(game: Game): GameState {
  const { board, verdict, toMove, winner, lines } = game;
  return { ...game.toJSON(), board: toArrays(board), verdict, toMove, winner, lines } as GameState;
}

/** Whether `given` says all that `truth` does. */
export function agrees(given: unknown, truth: unknown): boolean {
  if (typeof truth !== 'object' || truth === null) return given === truth;
  if (Array.isArray(truth))
    return (
      Array.isArray(given) &&
      given.length === truth.length &&
      truth.every((item, i) => agrees(given[i], item))
    );
  if (typeof given !== 'object' || given === null) return false;
  return Object.entries(truth).every(([key, value]) => agrees(Reflect.get(given, key), value));
}

/** The same object, so that nothing renders again, unless it lacks a field or has a false one. */
function unchanged(state: StateInput, game: Game): GameState {
  const truth = gameStateOf(game);
  return agrees(state, truth) ? (state as GameState) : truth;
}

/**
 * A new game as plain data, from the empty board or from one that is reachable or set up. See `Game` for the arguments.
 * @example
 * startGame(presets.ticTacToe, 'X../.../...').toMove; // → 'O'
 */
export function startGame(rules: Rules, board?: BoardInput, options?: GameOptions): GameState {
  return gameStateOf(new Game(rules, board, options));
}

/**
 * Plays a `Move` or a point, and gives its result with the next state. An illegal move gives the same state back.
 * @example
 * const { state } = playMove(startGame(presets.ticTacToe), 'b2');
 * state.board[1]; // → [null, 'X', null]
 * playMove(state, [1, 1]).problem; // → 'occupied'
 * @throws KinarowError `bad-board` or `bad-rules` if `state` is no legal game, or `move` is no move at all.
 */
export function playMove(state: StateInput, move: unknown): PlayResult & { state: GameState } {
  const game = Game.fromJSON(state);
  const result = game.play(move);
  return { ...result, state: result.ok ? gameStateOf(game) : unchanged(state, game) };
}

/** The state before the last move, or the same state if it has no move. */
export function undoMove(state: StateInput): GameState {
  const game = Game.fromJSON(state);
  return game.undo() ? gameStateOf(game) : unchanged(state, game);
}
