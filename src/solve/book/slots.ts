// Where a Connect Four position lies in the book. Its place follows from the heights of its columns and the colours of
// its marks, so the book stores no keys. Mirror images share a place.
import { EMPTY, type Mark } from '../../board/board.js';
import { COLUMNS, ROWS } from './connect-four.js';

/** An entry is the character of this code, plus the ply at which the game is won; for a draw, plus nothing. */
export const DRAWN_ENTRY = 48;
/** In a book that is still being made. */
export const MISSING_ENTRY = 46;

/** The ways to choose `chosen` of `count`. */
function binomial(count: number, chosen: number): number {
  let ways = 1;
  for (let n = 1; n <= chosen; n++) ways = (ways * (count - chosen + n)) / n;
  return Math.max(0, ways);
}

/** The heights as the digits of a number. */
function skylineOf(heights: readonly number[]): number {
  return heights.reduce((digits, height) => digits * (ROWS + 1) + height, 0);
}

function isMirrored(heights: readonly number[]): boolean {
  return skylineOf([...heights].reverse()) < skylineOf(heights);
}

/** For the positions of one ply. */
export class Slots {
  count = 0;
  /** By skyline. It is followed by a slot for each way to colour the marks. */
  private readonly firstSlots = new Map<number, number>();
  private readonly colourings: number;

  constructor(plies: number) {
    this.colourings = binomial(plies, plies >> 1);
    this.addSkylines([], plies);
  }

  /** The slot of a board that the two players have built in turn. */
  slotOf(cells: Uint8Array, starter: Mark): number {
    const stacks = Array.from({ length: COLUMNS }, (_, column) => stackOf(cells, column));
    return Math.min(this.slotOfStacks(stacks, starter), this.slotOfStacks([...stacks].reverse(), starter));
  }

  /** Infinity for a skyline that is stored only as its mirror image. */
  private slotOfStacks(stacks: readonly number[][], starter: Mark): number {
    let slot = this.firstSlots.get(skylineOf(stacks.map((stack) => stack.length))) ?? Infinity;
    // The combinatorial number system ranks the places of the second player's marks.
    let seconds = 0;
    for (const [place, mark] of stacks.flat().entries())
      if (mark !== starter) slot += binomial(place, ++seconds);
    return slot;
  }

  private addSkylines(heights: number[], marksLeft: number): void {
    if (heights.length < COLUMNS) {
      const least = heights.length === COLUMNS - 1 ? marksLeft : 0;
      for (let height = least; height <= Math.min(marksLeft, ROWS); height++)
        this.addSkylines([...heights, height], marksLeft - height);
    } else if (!isMirrored(heights)) {
      this.firstSlots.set(skylineOf(heights), this.count);
      this.count += this.colourings;
    }
  }
}

/** A column's marks, from the bottom. */
function stackOf(cells: Uint8Array, column: number): number[] {
  const stack: number[] = [];
  for (let index = (ROWS - 1) * COLUMNS + column; index >= 0 && cells[index] !== EMPTY; index -= COLUMNS)
    stack.push(cells[index]);
  return stack;
}
