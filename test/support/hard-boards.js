// Boards built to make the searches work.
import { quietMark, seeded } from './boards.js';

/** Columns that alternate, and so come apart in very many orders. But X moved first, and every one starts with O. */
export function badAtTheBottom(rows, columns) {
  const cells = new Uint8Array(rows * columns);
  for (let column = 0; column < columns; column++) {
    for (let height = 0; height < rows; height++) {
      const swap = height >= 2 ? column % 2 : 0;
      cells[(rows - 1 - height) * columns + column] = 2 - ((height + swap) % 2);
    }
  }
  return { cells, rules: { shape: [rows, columns], k: Math.max(rows, columns) + 1, gravity: true } };
}

/**
 * Columns that alternate, and so come apart in very many orders from either end. But the first has two X in a row,
 * and the others, which start with X, never have an O to spare.
 */
export function badInTheMiddle(rows, columns) {
  const cells = new Uint8Array(rows * columns);
  const put = (column, marks) => {
    for (const [height, mark] of marks.entries()) cells[(rows - 1 - height) * columns + column] = mark;
  };
  for (let column = 1; column < columns; column++) put(column, [1, 2, 1, 2]);
  put(0, [...Array(rows / 2).fill(1), ...Array(rows / 2).fill(2)]);
  return { cells, rules: { shape: [rows, columns], k: Math.max(rows, columns) + 1, gravity: true } };
}

/** A solid block of X beside one of O, under exact five. The corners are cut, so that every run is too long to win. */
export function overlineBlocks(side) {
  const fromEdge = (place) => Math.min(place, side - 1 - place);
  const cells = new Uint8Array(2 * side * side).map((_, index) => {
    const [row, column] = [Math.floor(index / (2 * side)), index % (2 * side)];
    return fromEdge(row) + fromEdge(column % side) < 5 ? 0 : column < side ? 1 : 2;
  });
  return { cells, rules: { shape: [side, 2 * side], k: 5, exact: true } };
}

/** Every third column is Black's, so that Renju's threes lean on one another all the way across. */
export function renjuStripes(side) {
  return { cells: new Uint8Array(side * side).map((_, index) => Number((index % side) % 3 === 0)) };
}

/** A legal game that nobody wins. Each player drops into `reach` columns, which overlap the other's by `shared`. */
export function longDropGame(side, plies, seed, reach = side, shared = reach) {
  const rules = { shape: [side, side], k: side + 1, gravity: true };
  const random = seeded(seed);
  const cells = new Uint8Array(side * side);
  const heights = Array(side).fill(0);
  for (let ply = 0; ply < plies; ) {
    const column = random(reach) + (ply % 2) * (reach - shared);
    if (heights[column] < side) cells[(side - ++heights[column]) * side + column] = 1 + (ply++ % 2);
  }
  return { cells, rules };
}

export function halfFull(side) {
  const cells = new Uint8Array(side * side).map((_, index) =>
    2 * index < side * side ? quietMark(Math.floor(index / side), index % side) : 0,
  );
  return { cells, rules: { shape: [side, side] } };
}
