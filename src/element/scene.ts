// What there is to show, worked out from a state or from attributes. All input is checked here.
import {
  type BoardInput,
  type Foul,
  findLines,
  forbiddenMoves,
  type GameJson,
  type GameState,
  type Player,
  parseMoves,
  playMove,
  presets,
  type Rules,
  startGame,
} from '../index.js';
import { cellCount, indexAt, type Layout, LETTERS, layoutOf, pointName, type Shape } from './layout.js';

/** Any board, even an impossible one. Nothing is played on it. */
export interface Diagram {
  board: BoardInput;
  rules?: Rules;
}

/** A preset, as the command names it. */
export type GameName =
  'tic-tac-toe' | 'gomoku' | 'gomoku-standard' | 'renju' | 'caro' | 'connect-four' | 'connect6' | 'qubic';

export type Look = 'crosses' | 'discs' | 'stones';

/** Cells go by their index, counted row by row. */
export interface Scene {
  state: GameState | Diagram;
  /** The state, unless it is a diagram. */
  game?: GameState;
  rules: Rules;
  layout: Layout;
  look: Look;
  black: Player;
  owners: (Player | null)[];
  moves: number[];
  lines: number[][];
  fouls: Map<number, Foul>;
}

/** Each cell is an element, and many more than this would freeze the page. */
const MOST_CELLS = 10_000;
const LONGEST_SIDE_WITH_CROSSES = 6;
const OFF_THE_BOARD = -1;

function checkSize(shape: Shape | undefined): void {
  if (Array.isArray(shape) && cellCount(shape) > MOST_CELLS)
    throw new Error(`a board of ${shape.join('x')} has more than the ${MOST_CELLS} cells that can be shown`);
}

export function blackOf({ renju, first }: Rules): Player {
  return renju && first === 'O' ? 'O' : 'X';
}

export function lookOf({ rows, columns, layers }: Layout, { gravity, renju }: Rules): Look {
  if (gravity) return 'discs';
  return renju || (layers === 1 && Math.max(rows, columns) > LONGEST_SIDE_WITH_CROSSES)
    ? 'stones'
    : 'crosses';
}

/** Any board can be set up where no line fits. `parseBoard` would read it too, but add a kilobyte to the page. */
function readDiagram({ board, rules }: Diagram): GameState {
  return startGame({ shape: rules?.shape, k: MOST_CELLS + 1, toMove: 'X' }, board, { setUp: true });
}

function sceneFrom(state: GameState | Diagram, game?: GameState): Scene {
  const { board, rules = {} } = state;
  const read = game ?? readDiagram(state);
  const { shape = [] } = read.rules;
  checkSize(shape);
  const layout = layoutOf([...shape]);
  const lines = game?.lines ?? findLines(board, rules);
  const black = blackOf(rules);
  const mover = game ? game.toMove : (rules.toMove ?? black);
  const hasFouls = rules.renju && mover === black && lines.length === 0;
  const fouls = hasFouls ? forbiddenMoves(board, { ...rules, first: black }) : [];
  return {
    state,
    game,
    rules,
    layout,
    look: lookOf(layout, rules),
    black,
    owners: read.board.flat(shape.length) as (Player | null)[],
    moves: game?.moves.map((cell) => indexAt(shape, cell)) ?? [],
    lines: lines.map(({ cells }) => cells.map((cell) => indexAt(shape, cell))),
    fouls: new Map(fouls.map(({ cell, foul }) => [indexAt(shape, cell), foul])),
  };
}

export function sceneOf(value: GameJson | Diagram): Scene {
  if (typeof value !== 'object' || value === null)
    throw new Error(
      `it must be a game's state or { board, rules }, not ${value === null ? value : `a ${typeof value}`}`,
    );
  checkSize(value.rules?.shape);
  if ('board' in value && !('moves' in value)) return sceneFrom(value);
  // An illegal move gives the state back, checked, with any field mended that was missing or false.
  const { state } = playMove(value as GameJson, OFF_THE_BOARD);
  return sceneFrom(state, state);
}

export function rulesNamed(name: string): Rules {
  const games = new Map(
    Object.entries(presets).map(([key, rules]) => [key.replace(/[A-Z]/g, '-$&').toLowerCase(), rules]),
  );
  const rules = games.get(name);
  if (!rules) throw new Error(`“${name}” is not one of ${[...games.keys()].join(', ')}`);
  return rules;
}

export function sceneAfter(text: string, rules: Rules): Scene {
  let state = startGame(rules);
  const { shape = [] } = state.rules;
  for (const cell of parseMoves(text, rules)) {
    const point = pointName(cell, shape);
    // A refusal names the cell as it was given, so it goes as a point where the library has one.
    const result = playMove(state, shape.length === 2 && shape[1] <= LETTERS ? point : cell);
    if (!result.ok) throw new Error(`${point} cannot be played, as ${result.message}`);
    state = result.state;
  }
  return sceneFrom(state, state);
}

/** The moves of the last turn, which in Connect6 are two. */
export function lastTurnOf({ moves, owners }: Scene): number[] {
  const mover = owners[moves[moves.length - 1]];
  let start = moves.length;
  while (start > 0 && owners[moves[start - 1]] === mover) start--;
  return moves.slice(start);
}

/** The cell that a move here would fill: under gravity, the lowest empty one of the column. */
export function landingOf({ layout, owners, rules }: Scene, index: number): number | undefined {
  if (!rules.gravity) return owners[index] ? undefined : index;
  const { rows, columns } = layout;
  const top = index - (index % (rows * columns)) + (index % columns);
  for (let cell = top + (rows - 1) * columns; cell >= top; cell -= columns) if (!owners[cell]) return cell;
  return undefined;
}
