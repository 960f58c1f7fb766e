// Grids that each stand under their size, as `6 7`, `6x7`, or a number on a line or on each of two.
import { type Shape, shapeName } from '../../geometry/shape.js';
import { malformed } from '../fault.js';
import type { Context } from '../reader.js';
import type { LineReader } from '../text/line-splitter.js';

/** A row of cells has no digit above 2. */
export function sidesInLine(text: string): number[] | undefined {
  const match = /^\s*([3-9]|[1-9]\d)(?:\s*[x×,;\s]\s*([3-9]|[1-9]\d))?[\s,;]*$/i.exec(text);
  return match?.slice(1).filter(Boolean).map(Number);
}

/** The sides may come in either order, and one stands for both. */
export function fitsSides([rows, columns]: Shape, sides: readonly number[]): boolean {
  const [first, second = first] = sides;
  return (
    sides.length <= 2 && ((rows === first && columns === second) || (rows === second && columns === first))
  );
}

/** The reader is shown a gap for each line of sides, and the next board is held to them. */
export function holdingToSizes(context: Context, open: (context: Context) => LineReader): LineReader {
  /** In the order of their lines. A board is emitted only once the next size has been seen. */
  const sizes: { first: number; last: number; sides: number[] }[] = [];
  const reader = open({
    ...context,
    emit(record) {
      if ('warning' in record || 'cells' in record) return context.emit(record);
      const size = sizes.splice(0, sizes.findLastIndex(({ last }) => last < record.line) + 1).at(-1);
      if (!size) return context.emit(record);
      const span = [
        size.first,
        Math.min(record.span?.[1] ?? record.line, (sizes[0]?.first ?? Infinity) - 1),
      ] as const;
      if (!('board' in record) || fitsSides(record.board.shape, size.sides))
        return context.emit({ ...record, span });
      const error = `the board is ${shapeName(record.board.shape)}, but stands under the size ${size.sides.join(' ')}`;
      context.emit({ ...malformed(record.line, error), span });
    },
  });
  return {
    line(text, number) {
      const sides = sidesInLine(text);
      const latest = sizes.at(-1);
      if (sides && latest?.last === number - 1 && latest.sides.length < 2) {
        latest.last = number;
        latest.sides.push(...sides);
      } else if (sides) sizes.push({ first: number, last: number, sides });
      reader.line(sides ? '' : text, number);
    },
    end: reader.end,
  };
}
