// Sets of boards under gravity, as a decision diagram holds them.
import { EMPTY, type Mark, O, X } from '../board/board.js';
import { cellInColumn, columnCount } from '../geometry/columns.js';
import type { Grid } from '../geometry/grid.js';
import type { Diagram } from '../kernel/diagram.js';
import { ACCEPT, LIMB_BITS, NONE } from '../kernel/diagram-nodes.js';
import type { Progress } from './plies.js';

/** The values that some cells must have. */
export type Pattern = ReadonlyMap<number, number>;

/** A difference is taken in up to 3 to this power parts, with a report after each. */
const REPORTED_LEVELS = 4;
const SHARE_OF_DIFFERENCE = 1 / 3;
const NODES_A_REPORT = 2 ** 15;

/** The progress of a part of the work, which runs from one share of the whole to another. */
export function within(progress: Progress, from: number, to: number): Progress {
  return (part) => progress(from + part * (to - from));
}

/** The algebra of those sets for one grid. A set is the number of its root node. */
export class BoardSets {
  constructor(
    private readonly diagram: Diagram,
    private readonly grid: Grid,
  ) {}

  /** The boards with no floating mark that match a pattern. */
  matching(pattern: Pattern): number {
    const { diagram, grid } = this;
    let later = ACCEPT;
    for (let column = columnCount(grid) - 1; column >= 0; column--) {
      let [above, end] = [later, later];
      for (let headroom = 0; headroom < grid.rows; headroom++) {
        const value = pattern.get(cellInColumn(grid, column, grid.rows - 1 - headroom));
        if (value !== undefined && value !== EMPTY) end = NONE;
        const branch = (mark: Mark): number => ((value ?? mark) === mark ? above : NONE);
        above = diagram.node(headroom, end, branch(X), branch(O));
      }
      later = above;
    }
    return later;
  }

  /** Unites neighbours first, which keeps the partial results small. */
  union(sets: readonly number[]): number {
    if (sets.length < 2) return sets[0] ?? NONE;
    const half = sets.length >> 1;
    return this.diagram.union(this.union(sets.slice(0, half)), this.union(sets.slice(half)));
  }

  difference(a: number, b: number): number {
    return this.diagram.difference(a, b);
  }

  intersection(a: number, b: number): number {
    return this.difference(a, this.difference(a, b));
  }

  private differenceInParts(a: number, b: number, levels: number, progress: Progress): number {
    const { diagram } = this;
    progress(0);
    if (levels === 0 || a <= ACCEPT || b <= ACCEPT) return this.difference(a, b);
    const [end, x, o] = [EMPTY, X, O].map((branch) =>
      this.differenceInParts(
        diagram.child(a, branch),
        diagram.child(b, branch),
        levels - 1,
        within(progress, branch / 3, (branch + 1) / 3),
      ),
    );
    return diagram.node(diagram.headroom(a), end, x, o);
  }

  /** The boards that a drop of `mark` makes from those of the set. */
  afterDrop(set: number, mark: Mark): number {
    this.diagram.clearNotes();
    return this.diagram.drop(set, mark);
  }

  /** The same for the boards of `set` that are not in `ended`, in steps that can be reported. */
  afterDropUnless(set: number, ended: number, mark: Mark, progress: Progress): number {
    const { diagram } = this;
    const first = diagram.size();
    const open = this.differenceInParts(
      set,
      ended,
      REPORTED_LEVELS,
      within(progress, 0, SHARE_OF_DIFFERENCE),
    );
    const report = within(progress, SHARE_OF_DIFFERENCE, 1);
    diagram.clearNotes();
    // Every new node is a part of `open`, and comes after its children.
    for (let node = first; node < open; node++) {
      if (node % NODES_A_REPORT === 0) report((node - first) / (open - first));
      diagram.drop(node, mark);
    }
    return diagram.drop(open, mark);
  }

  count(set: number): bigint {
    const { diagram, grid } = this;
    // A column has fewer than 2^(rows + 1) states.
    const bits = grid.size + columnCount(grid);
    let total = 0n;
    diagram.clearNotes();
    for (let shift = 0; shift < bits; shift += LIMB_BITS)
      total += BigInt(diagram.countLimb(set, shift === 0)) << BigInt(shift);
    return total;
  }

  /** Frees every set but these, and returns their new numbers. */
  keepOnly(sets: readonly number[]): number[] {
    const { diagram } = this;
    diagram.clearNotes();
    for (const set of sets) diagram.keep(set);
    diagram.compact();
    return sets.map((set) => diagram.movedTo(set));
  }
}
