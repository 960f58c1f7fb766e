// Works out the shape of a file's grids, and whether its blocks of lines are boards at all or lists of them.
import { type Shape, sizeOf } from '../../geometry/shape.js';
import { ambiguousSquare, isPlausible, mayBeFlatBoard } from '../fields/shapes.js';
import { axisIn, type GridRow, isText } from '../grid/lines.js';
import { type Placed, paragraphReader, widthOf } from '../grid/paragraphs.js';
import type { CountLine, Drawing, GridLayout } from '../layout.js';
import type { Given } from '../reader.js';
import type { Delimiter } from '../record.js';
import type { TextLine } from '../text/lines.js';
import { isBlank } from '../text/words.js';
import { countOf, mostly, usualLength } from '../votes.js';
import { drawingOf } from './drawing.js';
import type { Sample } from './sample.js';

export interface Grids {
  layout: GridLayout;
  /** The rows in the sample, in their blocks. */
  blocks: GridRow[][];
}

function blocksOf(lines: readonly TextLine[], drawing: Drawing, given: Given): GridRow[][] {
  const blocks: GridRow[][] = [[]];
  const cut = (): unknown => blocks.push([]);
  const row = (placed: Placed): unknown => blocks[blocks.length - 1].push(placed.row);
  const reader = paragraphReader(drawing, given, { row, gap: cut, text: cut });
  for (const { text, number } of lines) reader.line(text, number);
  reader.end();
  return blocks.filter(({ length }) => length > 0);
}

/** The sample may end inside its last block. */
function wholeBlocks(blocks: GridRow[][], isWhole: boolean): GridRow[][] {
  return isWhole || blocks.length === 1 ? blocks : blocks.slice(0, -1);
}

/** The shape of most blocks, if they are likely to be single boards. */
function usualShape(
  all: GridRow[][],
  drawing: Drawing,
  count: CountLine | undefined,
  isWhole: boolean,
): Shape | undefined {
  const blocks = wholeBlocks(all, isWhole);
  const [rows, columns] = [usualLength(blocks), widthOf(blocks.flat(), drawing)];
  const countIsSide = isWhole && rows === columns && rows === count?.value;
  if (count && count.value > 1 && blocks.length === 1 && !countIsSide)
    return [isWhole && rows % count.value === 0 ? rows / count.value : columns, columns];
  if (!isWhole && all.length === 1) return undefined;
  const mayHaveLostSpaces =
    drawing.spacing && (rows < columns || blocks.flat().some(({ length }) => length < columns));
  if (mayHaveLostSpaces) return rows >= columns && rows < 2 * columns ? [rows, rows] : undefined;
  return isPlausible(rows, columns) ? [rows, columns] : undefined;
}

/** The number of boards, if the first line is that and not a row, or coordinates such as 123 or 1234567. */
function countLineOf(
  { lines, isWhole }: Sample,
  delimiter: Delimiter,
  { marks }: Given,
): CountLine | undefined {
  const content = lines.filter(({ text }) => !isBlank(text) && !isText(text, marks));
  const [first, second] = content.slice(0, 2).map(({ text }) => text.trim());
  if (second === undefined || !/^\d{1,9}$/.test(first)) return undefined;
  const isRow =
    delimiter === '' &&
    /^[0-2]+$|^\d{5}/.test(first) &&
    /^\d+$/.test(second) &&
    second.length === first.length;
  const mayCount =
    first === '123' &&
    !(isWhole && content.length < 123) &&
    countOf(content, ({ text }) => text.trim() === first) === 1;
  return isRow || (axisIn(first, '') && !mayCount)
    ? undefined
    : { line: content[0].number, value: Number(first) };
}

export function guessGrids(sample: Sample, delimiter: Delimiter, given: Given): Grids {
  const count = countLineOf(sample, delimiter, given);
  const lines = sample.lines.filter(({ number }) => number !== count?.line);
  const afterRows = new Set(lines.filter((_, n) => lines[n - 1]?.label === 'data'));
  const areApart = afterRows.size >= 2 && [...afterRows].every(({ label }) => label === 'blank');
  const close = drawingOf(areApart ? lines.filter((line) => !afterRows.has(line)) : lines, delimiter, given);
  // Whole boards stand apart too.
  const isRow = close.axis > 0 || close.width === given.options.shape?.at(-1) || !mayBeFlatBoard(close.width);
  const drawing = { ...close, isDoubleSpaced: areApart && isRow };
  const blocks = blocksOf(lines, drawing, given);
  const shape = given.options.shape ?? usualShape(blocks, drawing, count, sample.isWhole);
  return { layout: { format: 'grid', drawing, shape, count }, blocks };
}

/** Lines of 9, 16, 25… cells may be flat boards, or the rows of a larger one. */
function holdsFlatSquares(
  { layout: { count }, blocks }: Grids,
  isWhole: boolean,
  width: number,
  line: number,
): boolean {
  const heights = wholeBlocks(blocks, isWhole).map(({ length }) => length);
  const total = blocks.flat().length;
  if (count) return isWhole ? total === count.value && total !== width : heights[0] !== width;
  if (heights.length > 1 && mostly(heights, (height) => height === width)) return false;
  const mayBeRectangles =
    heights.length > 1 && heights.every((height) => height === heights[0] && 2 * height > width);
  const mayBeOneSquare = blocks.length === 1 && (isWhole ? total === width : total <= width);
  if (mayBeRectangles || mayBeOneSquare) throw ambiguousSquare(width, line);
  return true;
}

/** Whether each line of cells is a whole board, and not a row of one. `line` is where to report a refusal. */
export function hasBoardALine(
  grids: Grids,
  isWhole: boolean,
  shape: Shape | undefined,
  line: number,
): boolean {
  const { drawing } = grids.layout;
  const rows = grids.blocks.flat();
  const width = widthOf(rows, drawing);
  const isOneStrippedBlock = drawing.spacing !== undefined && grids.blocks.length === 1;
  if (shape) {
    const [size, columns] = [sizeOf(shape), shape[shape.length - 1]];
    const isNearerSize = Math.abs(width - size) <= Math.abs(width - columns);
    return isNearerSize || (isOneStrippedBlock && width > columns && rows.length !== size / columns);
  }
  if (rows.length === 1) return true;
  if (mayBeFlatBoard(width)) return holdsFlatSquares(grids, isWhole, width, line);
  // Tic-tac-toe, where no line happens to keep its ninth cell.
  return isOneStrippedBlock && width > 4 && width < 9 && rows.length >= 2 * width;
}
