// Keeps the length of each long run at both its ends, so that a move costs no more where k is large.
import type { Mark } from '../board/board.js';
import { cellBeyond, type Direction, type Grid } from '../geometry/grid.js';
import { marksBeyond } from '../geometry/runs.js';

/** Shorter runs are measured by walking them. */
export const LONG_RUN = 32;

export class RunLengths {
  /** For each direction, by cell. Only the ends of runs are looked up, and those are always current or missing. */
  private readonly lengths: Map<Direction, Map<number, number>>;

  constructor(
    private readonly grid: Grid,
    private readonly cells: Uint8Array,
  ) {
    this.lengths = new Map(grid.directions.map((direction) => [direction, new Map()]));
  }

  /** `marksBeyond` for an empty cell, with no upper bound. */
  readonly measure: typeof marksBeyond = (grid, cells, index, mark, direction, way) => {
    const walked = marksBeyond(grid, cells, index, mark, direction, way, LONG_RUN);
    if (walked < LONG_RUN) return walked;
    const known = this.lengths.get(direction)?.get(cellBeyond(grid, index, direction, way));
    return known ?? marksBeyond(grid, cells, index, mark, direction, way, grid.size);
  };

  /** Call while the cell is still empty. */
  join(index: number, mark: Mark): void {
    for (const [direction, lengths] of this.lengths) {
      const [behind, ahead] = [-1, 1].map((way) =>
        this.measure(this.grid, this.cells, index, mark, direction, way, 0),
      );
      // The inner ends keep their lengths, for `part`.
      this.note(lengths, index, direction, -1, behind);
      this.note(lengths, index, direction, 1, ahead);
      const length = behind + 1 + ahead;
      if (length < LONG_RUN || length > direction.longest) continue;
      for (const end of [-behind, ahead]) lengths.set(cellBeyond(this.grid, index, direction, end), length);
    }
  }

  /** Call once the cell is empty again. */
  part(index: number, mark: Mark): void {
    for (const [direction, lengths] of this.lengths) {
      lengths.delete(index);
      for (const way of [-1, 1])
        this.note(
          lengths,
          index,
          direction,
          way,
          this.measure(this.grid, this.cells, index, mark, direction, way, 0),
        );
    }
  }

  private note(
    lengths: Map<number, number>,
    index: number,
    direction: Direction,
    way: number,
    length: number,
  ): void {
    if (length < LONG_RUN) return;
    for (const end of [1, length]) lengths.set(cellBeyond(this.grid, index, direction, way * end), length);
  }
}
