// A game as plain data that never changes, for React, Vue and Redux.
import {
  type BoardInput,
  type Cell,
  type Coordinates,
  EMPTY,
  type Player,
  playerOf,
} from '../board/board.js';
import { cellAt } from '../geometry/shape.js';
import type { Line } from '../judge/find-lines.js';
import { ONGOING } from '../rules/codes.js';
import type { Rules } from '../rules/rules.js';
import { type ReachableVerdict, reachableVerdict, winnerOf } from '../rules/verdict.js';
import { linesIn } from './ending.js';
import { checkSaved, type GameJson, type StateInput, savedFormOf } from './game-json.js';
import { HeldGame } from './held-game.js';
import { makeMove, type PlayResult } from './move.js';
import type { Position } from './position.js';
import { asksForSetUp, type GameOptions, playSaved, startingPosition } from './start.js';
import { stateBoardOf, withMarkAt } from './state-board.js';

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

type Parts = GameJson & Pick<GameState, 'board' | 'lines'>;

/** Adds what follows from the position. The `lines` that it is given are an empty list. */
function stateAt(position: Position, { version, rules, start, moves, board, lines: none }: Parts): GameState {
  const { code, mover } = position;
  const verdict = reachableVerdict(code);
  const toMove = code === ONGOING ? playerOf(mover) : null;
  const winner = winnerOf(code);
  const lines = winner ? linesIn(position) : none;
  const state =
    version === 1
      ? { version, rules, start, moves, board, verdict, toMove, winner, lines }
      : { version, rules, start, moves, setUp: true, board, verdict, toMove, winner, lines };
  return state as GameState;
}

/** A state that shares nothing with any other. It takes over the position. */
function newState(position: Position, isSetUp: boolean): GameState {
  const { version, rules, start, moves } = savedFormOf(position, isSetUp);
  const state = stateAt(position, {
    version,
    rules,
    start,
    moves,
    board: stateBoardOf(position),
    lines: [],
  });
  HeldGame.hold(state, position);
  // Apps keep first states. If V8 saw those of `stateAt` last, it would put every later one in old space, at twice the cost.
  return { ...state };
}

function replayed({ version, rules, start, moves }: GameJson): Position {
  const position = startingPosition(rules, start ?? undefined, version === 2);
  playSaved(position, moves);
  return position;
}

/** Checks a saved game in full, and gives its state. */
export function stateFromSaved(saved: GameJson): GameState {
  return newState(replayed(saved), saved.version === 2);
}

/** Each is read once. Only the outline is checked so far. */
function partsOf(state: StateInput): Parts {
  const { version, rules, start, moves } = checkSaved(state);
  const { board, lines } = state as GameState;
  return {
    version,
    rules,
    start,
    moves,
    board,
    lines: Array.isArray(lines) && lines.length === 0 ? lines : [],
  };
}

/** Brings true parts up to date, once the position has gained or lost the mark at `index`. */
function changeParts(parts: Parts, { ruleset, cells, trail }: Position, index: number): void {
  const cell = cellAt(ruleset.shape, index);
  const player = cells[index] === EMPTY ? null : playerOf(cells[index]);
  // A spread with one more item would copy the list twice.
  const earlier = parts.moves;
  const moves = new Array<Cell>(trail.length);
  for (let i = 0; i < moves.length; i++) moves[i] = i < earlier.length ? earlier[i] : cell;
  parts.moves = moves;
  parts.board = withMarkAt(parts.board, cell, player);
}

/** The state of the position, which has changed at `index` if that is given. With a held game, it shares what it can. */
function stateAfter(
  parts: Parts,
  position: Position,
  held: HeldGame | undefined,
  index: number | undefined,
): GameState {
  if (!held) return newState(position, parts.version === 2);
  if (index !== undefined) changeParts(parts, position, index);
  const state = stateAt(position, parts);
  held.release(parts);
  return state;
}

/** Whether `given` says all that `truth` does. */
export function agrees(given: unknown, truth: unknown): boolean {
  if (given === truth) return true;
  if (typeof truth !== 'object' || truth === null) return false;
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
function unchanged(state: StateInput, truth: GameState): GameState {
  return agrees(state, truth) ? (state as GameState) : truth;
}

/**
 * A new game as plain data, from the empty board or from one that is reachable or set up. See `Game` for the arguments.
 * @example
 * startGame(presets.ticTacToe, 'X../.../...').toMove; // → 'O'
 */
export function startGame(rules: Rules, board?: BoardInput, options?: GameOptions): GameState {
  const isSetUp = asksForSetUp(options);
  return newState(startingPosition(rules, board, isSetUp), isSetUp);
}

/**
 * Plays a `Move` or a point, and gives its result with the next state, which shares the rows that did not change.
 * An illegal move gives the same state back.
 * @example
 * const { state } = playMove(startGame(presets.ticTacToe), 'b2');
 * state.board[1]; // → [null, 'X', null]
 * playMove(state, [1, 1]).problem; // → 'occupied'
 * @throws KinarowError `bad-board` or `bad-rules` if `state` is no legal game, or `move` is no move at all.
 */
export function playMove(state: StateInput, move: unknown): PlayResult & { state: GameState } {
  const parts = partsOf(state);
  const held = HeldGame.claim(parts, parts.board);
  const position = held?.position ?? replayed(parts);
  const result = makeMove(position, move);
  if (!result.ok) return { ...result, state: unchanged(state, stateAfter(parts, position, held, undefined)) };
  const { cell, player, verdict } = result;
  const index = position.trail[position.trail.length - 1];
  return { ok: true, cell, player, verdict, state: stateAfter(parts, position, held, index) };
}

/** The state before the last move, or the same state if it has no move. */
export function undoMove(state: StateInput): GameState {
  const parts = partsOf(state);
  const held = HeldGame.claim(parts, parts.board);
  const position = held?.position ?? replayed(parts);
  const index = position.lift();
  const before = stateAfter(parts, position, held, index);
  return index === undefined ? unchanged(state, before) : before;
}
