// Boards that are drawn, not played: a few planted runs, and filler that fits the turns and makes no line if it can.
// They are only proposals. The judge says what each one is.
import { countMarks, EMPTY, type Mark, O, opponent, X } from '../board/board.js';
import type { Budget } from '../budget.js';
import { cellBelow, cellInColumn, columnCount, heightOf } from '../geometry/columns.js';
import { cellBeyond, OFF_BOARD } from '../geometry/grid.js';
import { cellAt } from '../geometry/shape.js';
import { completesLine } from '../rules/referee.js';
import type { Ruleset } from '../rules/ruleset.js';
import { fitsToMove, marksOfX } from '../rules/turns.js';
import type { Random } from './random.js';

const ROUNDS_OF_SWAPS = 12;
const PARTNERS_TRIED = 24;

export class Sketch {
  readonly cells: Uint8Array;
  /** The rules whose lines the filler avoids. With no variants that is every run of k, as a spared one may be a foul. */
  private readonly avoiding: Ruleset;

  /** `ruleset` has one starter. */
  constructor(
    private readonly ruleset: Ruleset,
    private readonly random: Random,
    private readonly budget: Budget,
  ) {
    this.cells = new Uint8Array(ruleset.size);
    this.avoiding = random.below(2) === 0 ? ruleset : { ...ruleset, variants: [] };
  }

  /** Plants a run of about k through `centre`, or starting next to it, and perhaps blocks its ends. */
  plant(mark: Mark, centre: number): void {
    const { ruleset, random, cells } = this;
    if (ruleset.directions.length === 0) return;
    const direction = random.pick(ruleset.directions);
    const length = Math.min(direction.longest, ruleset.k + random.pick([0, 0, 0, 1, 1, 2]));
    const way = random.pick([-1, 1]);
    const isBeside = cells[centre] === opponent(mark);
    let first = isBeside ? 1 : -random.pick([0, random.below(length)]);
    const cellOf = (place: number): number => cellBeyond(ruleset, centre, direction, way * (first + place));
    // Slides the run back from an edge.
    while (!isBeside && first > 1 - length && cellOf(length - 1) === OFF_BOARD) first--;
    const put = (place: number, value: Mark): void => {
      if (cellOf(place) !== OFF_BOARD) cells[cellOf(place)] ||= value;
    };
    for (let place = 0; place < length; place++) put(place, mark);
    if (isBeside || random.below(4) === 0) for (const place of [-1, length]) put(place, opponent(mark));
  }

  /** Strews marks with no regard to turns or gravity. */
  scatter(ply = this.random.below(this.cells.length + 1)): void {
    const { random, cells } = this;
    for (const index of random.shuffle([...cells.keys()]).slice(0, ply)) cells[index] = random.pick([X, O]);
  }

  /** Adds filler up to `ply` marks, or to a number of its own choosing. False if the counts cannot be met. */
  fill(ply: number | undefined): boolean {
    const { ruleset, random, cells } = this;
    const counts = countMarks(cells);
    const places = this.holes();
    const suits = (plies: number): boolean =>
      plies >= counts.X + counts.O + places.length &&
      marksOfX(ruleset, plies) >= counts.X &&
      plies - marksOfX(ruleset, plies) >= counts.O &&
      fitsToMove(ruleset, plies);
    const suitable =
      ply === undefined ? [...Array(ruleset.size + 1).keys()].filter(suits) : [ply].filter(suits);
    if (suitable.length === 0) return false;
    // Emptier boards are likelier, as filler spoils them less often.
    const plies = suitable[random.below(1 + random.below(Math.min(suitable.length, 400)))];
    this.addPlaces(places, plies - counts.X - counts.O);
    this.colour(places, marksOfX(ruleset, plies) - counts.X);
    for (let round = 0; round < ROUNDS_OF_SWAPS && this.swapOutOfLines(places); round++)
      this.budget.spend(places.length);
    return true;
  }

  /** Under gravity, the empty cells below the planted marks. */
  private holes(): number[] {
    const { ruleset, cells } = this;
    const holes = new Set<number>();
    for (let index = 0; ruleset.gravity && index < cells.length; index++) {
      const below = cellBelow(ruleset, index);
      if ((cells[index] !== EMPTY || holes.has(index)) && below !== OFF_BOARD && cells[below] === EMPTY)
        holes.add(below);
    }
    return [...holes];
  }

  private addPlaces(places: number[], count: number): void {
    const { ruleset, random, cells } = this;
    if (!ruleset.gravity) {
      for (const index of random.shuffle([...cells.keys()]))
        if (places.length < count && cells[index] === EMPTY) places.push(index);
      return;
    }
    const taken = cells.slice();
    for (const index of places) taken[index] = X;
    const heights = Array.from({ length: columnCount(ruleset) }, (_, column) =>
      heightOf(ruleset, taken, column),
    );
    const drops = heights.flatMap((height, column) => Array<number>(ruleset.rows - height).fill(column));
    for (const column of random.shuffle(drops).slice(0, count - places.length))
      places.push(cellInColumn(ruleset, column, heights[column]++));
  }

  /** A crowded board seldom avoids lines by chance, but stripes two cells wide may. */
  private stripes(): (index: number) => Mark {
    const { ruleset, random } = this;
    const slopes = ruleset.shape.map(() => 1 + random.below(3));
    const shift = random.below(4);
    return (index) =>
      cellAt(ruleset.shape, index).reduce((sum, place, axis) => sum + place * slopes[axis], shift) & 2
        ? X
        : O;
  }

  private colour(places: number[], xs: number): void {
    const { random, cells } = this;
    const stripes = 2 * places.length > cells.length && random.below(3) === 0 ? this.stripes() : undefined;
    const left = [0, xs, places.length - xs];
    for (const index of random.shuffle(places)) {
      let mark = stripes?.(index) ?? (random.below(left[X] + left[O]) < left[X] ? X : O);
      if (left[mark] === 0 || (left[opponent(mark)] > 0 && this.isOnLine(index, mark))) mark = opponent(mark);
      cells[index] = mark;
      left[mark]--;
    }
    // Harmless swaps, for variety.
    if (stripes) for (const index of places) this.trySwap(index, random.pick(places));
  }

  private isOnLine(index: number, mark = this.cells[index] as Mark): boolean {
    const { directions, k } = this.ruleset;
    this.budget.spend(1 + directions.length * ((8 + k) >> 5) + (directions.length >> 2));
    return completesLine(this.avoiding, this.cells, index, mark);
  }

  /** Swaps two different marks, unless one of them would then be on a line. */
  private trySwap(one: number, other: number): boolean {
    const { cells } = this;
    if (cells[one] === cells[other]) return false;
    [cells[one], cells[other]] = [cells[other], cells[one]];
    if (!this.isOnLine(one) && !this.isOnLine(other)) return true;
    [cells[one], cells[other]] = [cells[other], cells[one]];
    return false;
  }

  /** False once no swap takes filler off a line. */
  private swapOutOfLines(places: readonly number[]): boolean {
    let hasSwapped = false;
    for (const index of places) {
      if (!this.isOnLine(index)) continue;
      let tries = PARTNERS_TRIED;
      while (tries > 0 && !this.trySwap(index, this.random.pick(places))) tries--;
      hasSwapped ||= tries > 0;
    }
    return hasSwapped;
  }
}
