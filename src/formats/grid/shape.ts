// What the blocks of lines in a sample are: boards of some shape, or lists with a board on each line.
import { type Shape, sizeOf } from '../../geometry/shape.js';
import { ambiguousSquare } from '../reader.js';
import { commonest, mostly } from '../sample.js';
import { isPlausible, mayBeFlatBoard } from '../shapes.js';
import { type Row, widthOf, withoutDashedRules } from './rows.js';
import type { GridStyle } from './style.js';

/** The sample may end inside its last block. */
function wholeBlocks({ blocks }: GridStyle, isWhole: boolean): Row[][] {
  return isWhole || blocks.length === 1 ? blocks : blocks.slice(0, -1);
}

/** The shape of most blocks, if they are likely to be single boards. */
export function usualShape(style: GridStyle, isWhole: boolean): Shape | undefined {
  const { count, isStrippable } = style;
  const blocks = wholeBlocks(style, isWhole);
  const columns = widthOf(blocks.flat(), isStrippable);
  const heightOf = (block: Row[]): number =>
    withoutDashedRules(
      block.map((row) => ({ row })),
      columns,
    ).length;
  const rows = commonest(blocks.map(heightOf)) ?? 0;
  const countIsSide = isWhole && rows === columns && rows === count?.value;
  if (count && count.value > 1 && blocks.length === 1 && !countIsSide)
    return [isWhole && rows % count.value === 0 ? rows / count.value : columns, columns];
  if (!isWhole && style.blocks.length === 1) return undefined;
  const mayHaveLostSpaces =
    isStrippable && (rows < columns || blocks.flat().some(({ length }) => length < columns));
  if (mayHaveLostSpaces) return rows >= columns && rows < 2 * columns ? [rows, rows] : undefined;
  return isPlausible(rows, columns) ? [rows, columns] : undefined;
}

/** Lines of 9, 16, 25… cells may be flat boards, or the rows of a larger one. */
function holdsFlatSquares(style: GridStyle, isWhole: boolean, width: number, line: number): boolean {
  const heights = wholeBlocks(style, isWhole).map(({ length }) => length);
  const total = style.blocks.flat().length;
  if (style.count) return isWhole ? total === style.count.value && total !== width : heights[0] !== width;
  if (heights.length > 1 && mostly(heights, (height) => height === width)) return false;
  const mayBeRectangles =
    heights.length > 1 && heights.every((height) => height === heights[0] && 2 * height > width);
  const mayBeOneSquare = style.blocks.length === 1 && (isWhole ? total === width : total <= width);
  if (mayBeRectangles || mayBeOneSquare) throw ambiguousSquare(width, line);
  return true;
}

/** Whether each line of cells is a whole board, and not a row of one. `line` is where to report a refusal. */
export function hasBoardALine(
  style: GridStyle,
  isWhole: boolean,
  shape: Shape | undefined,
  line: number,
): boolean {
  const rows = style.blocks.flat();
  const width = widthOf(rows, style.isStrippable);
  const isOneStrippedBlock = style.isStrippable && style.blocks.length === 1;
  if (shape) {
    const [size, columns] = [sizeOf(shape), shape[shape.length - 1]];
    const isNearerSize = Math.abs(width - size) <= Math.abs(width - columns);
    return isNearerSize || (isOneStrippedBlock && width > columns && rows.length !== size / columns);
  }
  if (rows.length === 1) return true;
  if (mayBeFlatBoard(width)) return holdsFlatSquares(style, isWhole, width, line);
  // Tic-tac-toe, where no line happens to keep its ninth cell.
  return isOneStrippedBlock && width > 4 && width < 9 && rows.length >= 2 * width;
}
