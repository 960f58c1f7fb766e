// Reads a board that is one line, or one field of a table.
import type { Board, BoardInput } from '../../board/board.js';
import { type Shape, sizeOf } from '../../geometry/shape.js';
import { parseLoosely } from '../json/parse.js';
import type { Context } from '../reader.js';
import { commonest, mostly } from '../sample.js';
import { fromColumnOrder, squareOf } from '../shapes.js';

/** A list as JSON, Python or NumPy prints it. */
function listIn(field: string): BoardInput {
  const parsed = parseLoosely(field);
  return 'value' in parsed ? (parsed.value as BoardInput) : (field.match(/[^\s[\],'"]+/g) ?? []);
}

/** `mayBeStripped` says that the field ends its line, where editors remove spaces. */
export function boardFieldReader(
  sample: readonly string[],
  mayBeStripped: boolean,
  { marks, options }: Context,
): (field: string) => Board {
  const lengthOf = (text: string): number => marks.split(text).length;
  const usesSpaces = !sample.some((field) => marks.showsEmpties(field));
  const isTicTacToe =
    usesSpaces &&
    sample.some((field) => field.includes(' ')) &&
    sample.every((field) => lengthOf(field.trimEnd()) <= 9);
  const usualShape: Shape | undefined =
    options.shape ??
    (isTicTacToe ? [3, 3] : squareOf(commonest(sample.map((field) => lengthOf(field.trim()))) ?? 0));
  const size = usualShape ? sizeOf(usualShape) : 0;
  // One short line among full ones was cut, not stripped.
  const showsSpaces =
    sample.some((field) => field.includes(' ')) || mostly(sample, (field) => lengthOf(field) < size);
  const mayPad = mayBeStripped && usesSpaces && showsSpaces && (options.shape !== undefined || isTicTacToe);

  function flat(field: string): Board {
    const trimmed = field.trim();
    let cells = usesSpaces && lengthOf(trimmed) !== size ? field : trimmed;
    if (mayPad && !/[._-]/.test(cells))
      cells = cells.trimEnd() + ' '.repeat(Math.max(0, size - lengthOf(cells.trimEnd())));
    // A larger square is a board of its own, but a smaller one is more likely a line cut short.
    return marks.parse(
      cells,
      options.shape ?? (lengthOf(cells) > size && squareOf(lengthOf(cells)) ? undefined : usualShape),
    );
  }

  return (field) => {
    if (field.includes('/')) return marks.parse(usesSpaces ? field : field.trim(), options.shape);
    if (field.includes('[')) return marks.parse(listIn(field), options.shape);
    const { shape, cells } = flat(field);
    return {
      shape,
      cells: options.order === 'columns' ? Uint8Array.from(fromColumnOrder(cells, shape)) : cells,
    };
  };
}
