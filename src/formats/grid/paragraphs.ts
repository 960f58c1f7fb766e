// Gathers the lines between two gaps, and keeps those that are rows: only the whole shows which are decoration.
import { checkLength } from '../fault.js';
import type { Drawing } from '../layout.js';
import type { Given, LineReader } from '../reader.js';
import { checkWidth, isShortRule } from '../table/rows.js';
import { isBlank } from '../text/words.js';
import { usualLength } from '../votes.js';
import { type GridRow, gridLine } from './lines.js';

export interface Placed {
  row: GridRow;
  line: number;
  /** The lines that go with the row: the first and last row take the paragraph's frame. */
  first: number;
  last: number;
}

export interface Parts {
  row(row: Placed): void;
  gap(line: number): void;
  text(text: string, line: number): void;
}

/** Boards with no blank line between them are passed on in parts. */
const MOST_LINES = 4096;

function isEmpty({ row }: Placed): boolean {
  return typeof row !== 'string' && !row.some(Boolean);
}

/** A band is the lines between two rules. */
function rowsIn(bands: Placed[][], { usesSpaces }: Drawing, givenRows: number | undefined): Placed[] {
  const all = bands.flat();
  const wanted = givenRows ?? all[0].row.length;
  const isTall =
    bands.length > 2 && bands.every((band) => band.filter((placed) => !isEmpty(placed)).length <= 1);
  if (isTall && all.length > bands.length)
    return bands.map((band) => band.find((placed) => !isEmpty(placed)) ?? band[0]);
  // Markdown must have a header. A blank one is no row, unless the board cannot do without it.
  const hasBlankHeader = bands.length === 2 && bands[0].length === 1 && isEmpty(all[0]);
  const isNeeded = all.length === wanted && (givenRows !== undefined || wanted <= 3);
  if (hasBlankHeader && !isNeeded) return bands[1];
  // In X|O / -|- / O|X, the rules look just like empty rows.
  const isDashes = ({ row }: Placed): boolean => [...row].every((cell) => cell === '-');
  const isRuled =
    wanted > 1 && all.length === 2 * wanted - 1 && all.every((placed, i) => i % 2 === 0 || isDashes(placed));
  if (isRuled) return all.filter((_, i) => i % 2 === 0);
  return usesSpaces ? all : all.filter((placed) => !isEmpty(placed));
}

export function paragraphReader(
  drawing: Drawing,
  { options: { shape }, marks }: Given,
  parts: Parts,
): LineReader {
  let bands: Placed[][] = [[]];
  let [first, last, characters] = [0, 0, 0];
  let isInBoard = false;
  let pipedLines = 0;

  function finish(): void {
    const filled = bands.filter(({ length }) => length > 0);
    const rows = filled.length > 0 ? rowsIn(filled, drawing, shape?.at(-2)) : [];
    if (rows.length > 0) [rows[0].first, rows[rows.length - 1].last] = [first, last];
    for (const row of rows) parts.row(row);
    [bands, first, characters] = [[[]], 0, 0];
  }

  return {
    line(text, number) {
      checkWidth({ text, number });
      if (drawing.isDoubleSpaced && isBlank(text) && last === number - 1) return;
      pipedLines = text.includes('|') ? pipedLines + 1 : 0;
      const isRule = drawing.hasShortRule && pipedLines === 2 && isShortRule(text);
      const read = isRule ? 'rule' : gridLine(text, drawing, isInBoard, shape?.at(-1), marks);
      isInBoard = read !== 'gap' && read !== 'text';
      if (read === 'gap' || read === 'text' || number - first > MOST_LINES) finish();
      if (read === 'gap') return parts.gap(number);
      if (read === 'text') return parts.text(text, number);
      [first, last] = [first || number, number];
      characters += text.length;
      checkLength(characters, first);
      if (read === 'rule') bands.push([]);
      else if (read !== 'axis')
        bands[bands.length - 1].push({ row: read.row, line: number, first: number, last: number });
    },
    end: finish,
  };
}

/** Stripped rows are as wide as the longest; any others as the commonest. */
export function widthOf(rows: readonly GridRow[], { spacing }: Pick<Drawing, 'spacing'>): number {
  return spacing ? rows.reduce((most, { length }) => Math.max(most, length), 0) : usualLength(rows);
}
