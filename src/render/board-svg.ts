import { type BoardInput, type Cell, EMPTY, markOf, X } from '../board/board.js';
import { checkHasPoints, formatCell } from '../board/point.js';
import { roomForCells } from '../budget.js';
import { cellAt, type Names, sameNumbers } from '../geometry/shape.js';
import { describeEnd, describeTurn } from '../judge/explain.js';
import { toLines } from '../judge/find-lines.js';
import { type ForbiddenMove, foulsOn, hasFouls } from '../judge/forbidden.js';
import { type Inspection, inspectScan } from '../judge/inspect.js';
import { outcomesOf } from '../judge/outcome.js';
import { scanBoard } from '../judge/scan.js';
import { linesOf } from '../judge/survey.js';
import type { Scan } from '../kernel/kernel.js';
import { checkKeys, flag } from '../options.js';
import { Game } from '../play/game.js';
import { checkNoRules, type GameInput, gameFrom } from '../play/game-input.js';
import type { Rules } from '../rules/rules.js';
import { verdicts } from '../rules/verdict.js';
import { CELL, type Layout, path, sideBySide } from './panels.js';
import { piecesOf } from './pieces.js';
import { type Colour, checkDrawable, element, frame, label, type SvgOptions } from './svg.js';

const RADIUS = 0.23 * CELL;

function mark({ centreOf }: Layout, cell: Cell, value: number): string {
  const [x, y] = centreOf(cell);
  const [left, right, top, bottom] = [x - RADIUS, x + RADIUS, y - RADIUS, y + RADIUS];
  const cross = path([left, top], [right, bottom]) + path([right, top], [left, bottom]);
  return value === X
    ? element('path', { d: cross, stroke: 'blue', 'stroke-width': 4 })
    : element('circle', { cx: x, cy: y, r: 1.1 * RADIUS, stroke: 'orange', 'stroke-width': 4 });
}

function tile({ centreOf }: Layout, cell: Cell, colour: Colour, dashes?: string): string {
  const [x, y] = centreOf(cell);
  const side = CELL - 7;
  return element('rect', {
    x: x - side / 2,
    y: y - side / 2,
    width: side,
    height: side,
    rx: 7,
    fill: colour,
    'fill-opacity': 0.14,
    stroke: colour,
    'stroke-width': 2,
    'stroke-dasharray': dashes,
  });
}

function noEntry({ centreOf }: Layout, cell: Cell): string {
  const [x, y] = centreOf(cell);
  return element('path', {
    d: path([x - 0.6 * RADIUS, y], [x + 0.6 * RADIUS, y]),
    stroke: 'purple',
    'stroke-width': 5,
  });
}

/** In the corner of the cell, since a cross leaves no room in the middle. */
function moveNumber({ centreOf }: Layout, cell: Cell, number: number): string {
  const [x, y] = centreOf(cell);
  return label(x + CELL / 2 - 2, y + CELL / 2 - 2, number, {
    'font-size': 10,
    'text-anchor': 'end',
    fill: 'text',
  });
}

/** Options for the drawing of a board. */
export interface BoardSvgOptions extends SvgOptions {
  /** False draws the marks alone, for a puzzle or a benchmark: nothing in the file tells the verdict. Default: true. */
  verdict?: boolean;
  /** Labels the axes, and names cells, as points such as h8. The board must be flat, with at most 26 columns. */
  points?: boolean;
}

/** Options for the drawing of a game. */
export interface GameSvgOptions extends BoardSvgOptions {
  /** Numbers the moves from 1. The marks of a starting board have no number. */
  numbers?: boolean;
}

/** What a drawing tells of the verdict. */
interface Findings extends Pick<Inspection, 'reachable' | 'lines' | 'culprits' | 'message' | 'toMove'> {
  /** The mover's. */
  forbidden: ForbiddenMove[];
}

function findingsOnBoard(scan: Scan, names?: Names): Findings {
  const inspection = inspectScan(scan, names);
  const hasMover = inspection.toMove !== null && inspection.toMove !== 'either';
  if (!hasMover || !hasFouls(scan.ruleset)) return { ...inspection, forbidden: [] };
  const [{ ruleset, mover }] = outcomesOf(scan);
  return { ...inspection, forbidden: foulsOn(scan, ruleset, mover) };
}

/** A game has its own verdict, which on a set-up board is not that of the board. */
function findingsInGame(scan: Scan, { verdict, winner, toMove }: Game, names?: Names): Findings {
  const { ruleset } = scan;
  const runs = winner ? linesOf(scan, ruleset, roomForCells(ruleset.budget)) : [];
  return {
    reachable: true,
    lines: toLines(ruleset, runs),
    culprits: [],
    message: winner ? describeEnd(ruleset, verdicts.indexOf(verdict), runs[0], names) : describeTurn(toMove),
    toMove,
    forbidden: toMove && hasFouls(ruleset) ? foulsOn(scan, ruleset, markOf(toMove)) : [],
  };
}

/** What the verdict adds to a drawing. */
interface Annotation {
  elements: string[];
  caption: string;
}

function annotate(
  { reachable, lines, culprits, message, toMove, forbidden }: Findings,
  layout: Layout,
): Annotation {
  const elements = culprits.map((cell) => tile(layout, cell, 'purple', '4 5'));
  if (!reachable) return { elements, caption: `Impossible. ${message}` };
  const winning = lines.map((line) => line.cells);
  for (const cell of new Map(winning.flat().map((cell) => [cell.join(), cell])).values())
    elements.push(tile(layout, cell, 'green'));
  for (const { cells: piece } of winning.flatMap(piecesOf)) {
    const ends = [piece[0], piece[piece.length - 1]];
    if (!sameNumbers(ends[0].slice(0, -2), ends[1].slice(0, -2))) continue;
    const d = path(...ends.map(layout.centreOf));
    elements.push(element('path', { d, stroke: 'green', 'stroke-width': 7, 'stroke-opacity': 0.35 }));
  }
  for (const { cell } of forbidden) elements.push(noEntry(layout, cell));
  const note = forbidden.length > 0 ? ` Bars mark the cells forbidden to ${toMove}.` : '';
  return { elements, caption: message + note };
}

const BOARD_OPTIONS = ['title', 'verdict', 'points'];

function draw(scan: Scan, options: GameSvgOptions, game?: Game): string {
  const { title, verdict = true } = options;
  const { cells } = scan;
  const { shape } = scan.ruleset;
  checkDrawable(shape, cells.length);
  const hasPoints = flag(options.points, 'points');
  if (hasPoints) checkHasPoints(shape);
  const layout = sideBySide(shape, hasPoints);
  const names = hasPoints ? { cell: (cell: readonly number[]) => formatCell(cell, shape) } : undefined;
  const findings =
    flag(verdict, 'verdict') && (game ? findingsInGame(scan, game, names) : findingsOnBoard(scan, names));
  const annotation = findings ? annotate(findings, layout) : { elements: [], caption: '' };
  const elements = layout.elements.concat(annotation.elements);
  for (const [index, value] of cells.entries()) {
    if (value !== EMPTY) elements.push(mark(layout, cellAt(shape, index), value));
  }
  const numbered = game && flag(options.numbers, 'numbers') ? game.moves : [];
  for (const [index, cell] of numbered.entries()) elements.push(moveNumber(layout, cell, index + 1));
  return frame({ ...layout, elements }, title ?? '', annotation.caption);
}

/** A `Game` or a state as an SVG document, drawn as its board would be. */
export function toSvg(game: GameInput, options?: GameSvgOptions): string;
/**
 * A board as an SVG document, captioned with its verdict. Winning lines get solid frames, and the marks that make it
 * impossible dashed ones. Under Renju, bars mark the cells forbidden to Black on Black's turn. Boards of three or more
 * axes are drawn as layers.
 */
export function toSvg(board: BoardInput, rules?: Rules, options?: BoardSvgOptions): string;
export function toSvg(
  input: BoardInput | GameInput,
  second?: Rules | GameSvgOptions,
  third?: BoardSvgOptions,
): string {
  const game = gameFrom(input, Game);
  if (!game) {
    const options = third === undefined ? {} : third;
    checkKeys(options, 'options', BOARD_OPTIONS);
    return draw(scanBoard(input, second as Rules), options);
  }
  // A game has no rules to pass, so its options may stand in either place.
  if (third !== undefined) checkNoRules('toSvg', second);
  const [options = {}] = [second, third].filter((given) => given !== undefined) as GameSvgOptions[];
  checkKeys(options, 'options', [...BOARD_OPTIONS, 'numbers']);
  return draw(scanBoard(game.board, game.rules), options, game);
}
