import type { Cell } from '../board/board.js';
import { countLines } from '../count/count-lines.js';
import { type LineOptions, readLineQuestion } from '../count/surfaces.js';
import { winningLines } from '../count/winning-lines.js';
import { KinarowError } from '../error.js';
import { wrapsAround } from '../geometry/grid.js';
import { shapeName } from '../geometry/shape.js';
import { checkKeys } from '../options.js';
import type { Rules } from '../rules/rules.js';
import { plural } from '../text.js';
import { CELL, type Layout, type Point, path, sideBySide, stacked, unfolded } from './panels.js';
import { type Piece, piecesOf, stepsOf } from './pieces.js';
import { checkDrawable, element, frame, label, type SvgOptions } from './svg.js';

/** Lines times k. */
const MOST_LINE_CELLS = 200_000;
const LEGEND_WIDTH = 290;

function stroke(from: Point, to: Point, isDiagonal: boolean, width: number): string {
  return element('path', {
    d: path(from, to),
    stroke: isDiagonal ? 'orange' : 'blue',
    'stroke-width': width,
    'stroke-dasharray': isDiagonal ? `${1.5 * width} ${2 * width}` : undefined,
  });
}

function crossing([x, y]: Point, count: number): string[] {
  return [
    element('circle', {
      cx: x,
      cy: y,
      r: count > 99 ? 11 : 8.5,
      fill: 'page',
      stroke: 'purple',
      'stroke-width': 2,
    }),
    label(x, y + 3.5, count, { 'font-size': 10, 'font-weight': 700, fill: 'text' }),
  ];
}

/** Lines that overlap along one track would hide each other, so they take lanes side by side. */
function strokes({ centreOf }: Layout, pieces: Piece[], k: number, width: number): string[] {
  const tracks = new Map<string, Piece[]>();
  for (const piece of pieces) {
    const { cells, steps } = piece;
    const along = cells[0][steps.indexOf(1)] ?? 0;
    const track = `${steps}/${cells[0].map((place, axis) => place - along * steps[axis])}`;
    if (!tracks.has(track)) tracks.set(track, []);
    tracks.get(track)?.push(piece);
  }
  return [...tracks.values()].flatMap((track) => {
    const lanes = Math.min(k, track.length);
    const pitch = Math.min(1.7 * width, (0.36 * CELL) / lanes);
    return track.map(({ cells, steps }, i) => {
      const [[x1, y1], [x2, y2]] = [centreOf(cells[0]), centreOf(cells[cells.length - 1])];
      const [across, down] = cells.length > 1 ? [x2 - x1, y2 - y1] : [steps.at(-1) ?? 0, steps.at(-2) ?? 0];
      const length = Math.hypot(across, down);
      const [dx, dy] = length === 0 ? [1, 0] : [across / length, down / length];
      const [aside, beyond] = [((i % lanes) - (lanes - 1) / 2) * pitch, 0.3 * CELL];
      return stroke(
        [x1 - beyond * dx - aside * dy, y1 - beyond * dy + aside * dx],
        [x2 + beyond * dx - aside * dy, y2 + beyond * dy + aside * dx],
        steps.filter(Boolean).length > 1,
        lanes > 1 ? 0.55 * pitch : width,
      );
    });
  });
}

/** The cells where lines of different directions meet, each with the number of lines through it. */
function crossings({ centreOf }: Layout, lines: Cell[][]): string[] {
  const visits = new Map<string, { cell: Cell; headings: string[] }>();
  for (const line of lines) {
    const heading = stepsOf(line).join();
    for (const cell of line) {
      if (!visits.has(cell.join())) visits.set(cell.join(), { cell, headings: [] });
      visits.get(cell.join())?.headings.push(heading);
    }
  }
  return [...visits.values()]
    .filter(({ headings }) => new Set(headings).size > 1)
    .flatMap(({ cell, headings }) => crossing(centreOf(cell), headings.length));
}

function legend(x: number, y: number): string[] {
  const name = (offset: number, text: string): string =>
    label(x + offset, y + 4, text, { 'font-size': 12, 'text-anchor': 'start' });
  return [
    stroke([x, y], [x + 22, y], false, 3),
    name(30, 'straight'),
    stroke([x + 90, y], [x + 116, y], true, 3),
    name(124, 'diagonal'),
    ...crossing([x + 198, y], 2),
    name(212, 'lines crossing'),
  ];
}

/**
 * A shape's winning lines as an SVG document: all of them, one of each class, or those on an unfolded box.
 * Straight lines are solid, diagonals dashed, and each crossing shows how many lines pass through it.
 */
export function linesToSvg(rules: Rules, options: LineOptions & SvgOptions = {}): string {
  checkKeys(options, 'options', ['faces', 'upToSymmetry', 'title']);
  const { title = '', ...which } = options;
  const { shape, k, surfaces, faces, upToSymmetry } = readLineQuestion(rules, which, 'linesToSvg');
  checkDrawable(
    shape,
    surfaces.reduce((cells, surface) => cells + surface.size, 0),
  );
  const count = countLines(rules, which);
  if (count * k > MOST_LINE_CELLS) {
    throw new KinarowError(
      'limit',
      `${count} lines of ${k} are too many to draw; the most is ${Math.floor(MOST_LINE_CELLS / k)}`,
    );
  }
  const lines = [...winningLines(rules, which)];
  const isSolid = shape.length > 2 && !faces;
  const layout = (faces ? unfolded : isSolid ? stacked : sideBySide)(shape);
  const elements = [
    ...layout.elements,
    ...strokes(layout, lines.flatMap(piecesOf), k, isSolid && count > 20 ? 1.4 : 3),
    ...crossings(layout, lines),
    ...legend((layout.width - LEGEND_WIDTH) / 2, layout.height + 26),
  ];
  const where = faces ? `the faces of a ${shapeName(shape)} box` : shapeName(shape);
  const caption = `${plural(count, 'line')} of ${k} on ${where}${surfaces.some(wrapsAround) ? ', wrapping round' : ''}${upToSymmetry ? ', up to symmetry' : ''}.`;
  return frame({ width: layout.width, height: layout.height + 34, elements }, title, caption);
}
