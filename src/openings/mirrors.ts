// Which fifth stones are mirror images of each other. The rule books do not define that. Here it goes by the
// symmetries of the stones about their own centre, and the edges of the board are ignored.

type Point = readonly number[];
type Symmetry = (point: Point) => Point;

/** The rotations and reflections about the origin. */
export const PLANE_SYMMETRIES: readonly Symmetry[] = [
  ([row, column]) => [row, column],
  ([row, column]) => [row, -column],
  ([row, column]) => [-row, column],
  ([row, column]) => [-row, -column],
  ([row, column]) => [column, row],
  ([row, column]) => [column, -row],
  ([row, column]) => [-column, row],
  ([row, column]) => [-column, -row],
];

/** A symmetry keeps X's two stones as a pair, and at most four of the eight do that. */
const MOST_IMAGES = 4;
const STONES_BEFORE_OFFERS = 4;

/** How many fifth stones can be offered on a board of this many cells, wherever the first four are. */
export function mostOffers(size: number): number {
  return Math.ceil((size - STONES_BEFORE_OFFERS) / MOST_IMAGES);
}

/** Gives two cells the same key if they mirror each other, after these stones of alternate colours. */
export function mirrorKeys(stones: readonly Point[]): (cell: Point) => string {
  const sums = [0, 1].map((axis) => stones.reduce((sum, stone) => sum + stone[axis], 0));
  // Scaled by the number of stones, so that their centre is a whole number.
  const centred = (cell: Point): Point => cell.map((place, axis) => place * stones.length - sums[axis]);
  const pictureBy = (symmetry: Symmetry): string =>
    stones
      .map((stone, ply) => `${ply % 2}:${symmetry(centred(stone))}`)
      .sort()
      .join(' ');
  const picture = pictureBy(PLANE_SYMMETRIES[0]);
  const kept = PLANE_SYMMETRIES.filter((symmetry) => pictureBy(symmetry) === picture);
  return (cell) => kept.map((symmetry) => String(symmetry(centred(cell)))).sort()[0];
}
