import type { BoardInput } from './board.js';
import { readCheckedBoard } from './read.js';

/**
 * A board as one line of text that `parseBoard` reads back, shape included: `XO./.X./..O`.
 * Rows are split by `/`, layers by `//`, and so on. A shape of one side comes back as one row.
 */
export function formatBoard(board: BoardInput): string {
  const { shape, cells } = readCheckedBoard(board, undefined);
  const text = new TextDecoder().decode(cells.map((cell) => '.XO'.charCodeAt(cell)));
  const width = shape[shape.length - 1];
  let parts = Array.from({ length: cells.length / width }, (_, row) =>
    text.slice(row * width, (row + 1) * width),
  );
  let separator = '';
  for (let axis = shape.length - 2; axis >= 0; axis--) {
    const [inner, side] = [parts, shape[axis]];
    separator += '/';
    parts = Array.from({ length: inner.length / side }, (_, i) =>
      inner.slice(i * side, (i + 1) * side).join(separator),
    );
  }
  // An outermost side of 1 has nothing to split, so its separator goes at the end.
  return shape[0] === 1 || shape.length === 1 ? parts[0] + (separator || '/') : parts[0];
}
