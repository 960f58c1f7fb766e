import { layerSides, type Shape, sizeOf } from '../geometry/shape.js';
import type { Board } from './board.js';
import { readPlainly } from './read-plainly.js';
import { guessShape, isQuickShape, readQuickly } from './read-quickly.js';

/** A board in any spelling, as new cells. Its shape may be the array that was given. */
export function readBoard(input: unknown, given: Shape | undefined): Board {
  const shape = typeof input === 'string' || Array.isArray(input) ? (given ?? guessShape(input)) : undefined;
  if (shape && isQuickShape(shape)) {
    const { rows, columns } = layerSides(shape);
    const cells = new Uint8Array(sizeOf(shape));
    const mayBeFlat = given !== undefined || rows === columns;
    if (readQuickly(input, { shape, size: cells.length, rows, columns }, mayBeFlat, cells))
      return { shape, cells };
  }
  return readPlainly(input, given);
}
