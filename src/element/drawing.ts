// The paths of a layer, in SVG's notation. A cell is one unit wide, and the first one has its corner at 0, 0.
import { type Layout, placeOf } from './layout.js';
import type { Look } from './scene.js';

const HOLE_RADIUS = 0.41;
const STAR_RADIUS = 0.1;

export function times<Item>(count: number, make: (place: number) => Item): Item[] {
  return Array.from({ length: count }, (_, place) => make(place));
}

function circleIn(row: number, column: number, radius: number): string {
  const arc = `a${radius} ${radius} 0 1 0`;
  return `M${column + 0.5 - radius} ${row + 0.5}${arc} ${2 * radius} 0${arc} ${-2 * radius} 0`;
}

/** As on a Go or Renju board: near each corner and in the centre, and on a large board also along the sides. */
function starPoints({ rows, columns }: Layout): string {
  const shortest = Math.min(rows, columns);
  if (shortest < 9) return '';
  const inset = shortest < 13 ? 2 : 3;
  const placesOn = (side: number): number[] => [inset, (side - 1) / 2, side - 1 - inset];
  const stars = placesOn(rows).flatMap((row, down) =>
    placesOn(columns).map((column, along) => {
      const isOnSide = (down + along) % 2 === 1;
      const isShown = Number.isInteger(row) && Number.isInteger(column) && (shortest > 15 || !isOnSide);
      return isShown ? circleIn(row, column, STAR_RADIUS) : '';
    }),
  );
  return stars.join('');
}

/** The paths of the empty board, by the name of their part. */
export function pathsOf(layout: Layout, look: Look): Record<string, string> {
  const { rows, columns } = layout;
  if (look === 'discs') {
    const holes = times(rows, (row) =>
      times(columns, (column) => circleIn(row, column, HOLE_RADIUS)).join(''),
    );
    return { frame: `M-9 -9H${columns + 9}V${rows + 9}H-9z${holes.join('')}`, rims: holes.join('') };
  }
  if (look === 'stones') {
    const across = times(rows, (row) => `M.5 ${row + 0.5}H${columns - 0.5}`);
    const down = times(columns, (column) => `M${column + 0.5} .5V${rows - 0.5}`);
    const edge = `M.5 .5H${columns - 0.5}V${rows - 0.5}H.5z`;
    return { grid: [...across, ...down].join(''), edge, stars: starPoints(layout) };
  }
  const across = times(rows - 1, (row) => `M.06 ${row + 1}H${columns - 0.06}`);
  const down = times(columns - 1, (column) => `M${column + 1} .06V${rows - 0.06}`);
  return { grid: [...across, ...down].join('') };
}

/**
 * The stroke through these lines, for each layer. Where a line goes round an edge, the stroke runs out of the board
 * and comes in again. A line through the layers has no stroke.
 */
export function strokesOf(layout: Layout, lines: number[][]): string[] {
  const strokes = times(layout.layers, () => '');
  const stepOf = (distance: number): number => (Math.abs(distance) > 1 ? -Math.sign(distance) : distance);
  for (const line of lines) {
    for (let next = 1; next < line.length; next++) {
      const [layer, row, column] = placeOf(layout, line[next - 1]);
      const [toLayer, toRow, toColumn] = placeOf(layout, line[next]);
      if (toLayer !== layer) continue;
      const right = stepOf(toColumn - column) / 2;
      const down = stepOf(toRow - row) / 2;
      strokes[layer] += `M${column + 0.5} ${row + 0.5}l${right} ${down}`;
      strokes[layer] += `M${toColumn + 0.5} ${toRow + 0.5}l${-right} ${-down}`;
    }
  }
  return strokes;
}
