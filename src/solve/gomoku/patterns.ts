// What a mark would make along one line, worked out from what counts as a five and from nothing else.
import { bitCount } from '../../arithmetic.js';
import { A_CLOSED_THREE, A_FIVE, A_FOUR, AN_OPEN_THREE, AN_OVERLINE, REACH } from './core/layout.js';

// From 2 up, a shape is one mark short of the shape two above it. Those below are the ones and twos, closed and open.
const DEAD = 0;
const OVERLINE = 1;
const CLOSED_FOUR = 8;
const OPEN_FOUR = 9;
const FIVE = 10;

/** A pattern is `shape * GRADES + grade`. The grade says how many spare ways it has to become the next shape. */
export const GRADES = 3;
export const PATTERNS = (FIVE + 1) * GRADES;

const TALLIES = [0, AN_OVERLINE, 0, 0, 0, 0, A_CLOSED_THREE, AN_OPEN_THREE, A_FOUR, 2 * A_FOUR, A_FIVE];

export function shapeOf(pattern: number): number {
  return Math.floor(pattern / GRADES);
}

export function tallyOf(pattern: number): number {
  return TALLIES[shapeOf(pattern)];
}

// A set of cells has a bit for each, from -REACH to REACH.
export const CENTRE = 1 << REACH;
const WIDTH = 2 * REACH + 1;
/** The cells that can share a five with the centre. */
const IN_FIVE = (1 << (WIDTH - 1)) - 2;

function lowestCell(set: number): number {
  return set & -set;
}

/** The cells that are joined to the centre. */
function runOf(cells: number): number {
  let run = CENTRE;
  for (let step = 0; step < REACH; step++) run |= ((run << 1) | (run >> 1)) & cells;
  return run;
}

function endsOf(run: number): number {
  return ((run << 1) | (run >> 1)) & ~run;
}

/** The patterns that follow from one definition of a five. Each is worked out when it is first met. */
export class Patterns {
  private readonly known = new Map<number, number>();

  constructor(
    private readonly isExact: boolean,
    private readonly isCaro: boolean,
  ) {}

  /** The sets have the cells of the line but its centre, up to the wall. */
  along(own: number, others: number, empty: number): number {
    // Nothing past an opponent's mark matters, and that mark itself is like the wall except under Caro.
    const room = runOf(own | empty | CENTRE);
    const marks = (own | CENTRE) & room;
    if (this.isCaro) return this.patternOf(marks, room, others & endsOf(room));
    // An empty cell past a five's end is then like the wall too, which leaves fewer patterns to work out.
    return this.patternOf(marks, room & (IN_FIVE | marks), 0);
  }

  private isFive(own: number, foes: number): boolean {
    const run = runOf(own);
    const length = bitCount(run);
    if (length !== 5) return length > 5 && !this.isExact;
    return !this.isCaro || (endsOf(run) & ~foes) !== 0;
  }

  private patternOf(own: number, room: number, foes: number): number {
    // Foes lie just past the room, so one bit for each end tells them apart.
    const ends = (foes & (CENTRE - 1) ? 1 : 0) + (foes > CENTRE ? 2 : 0);
    const key = (((ends << WIDTH) | room) << WIDTH) | own;
    let pattern = this.known.get(key);
    if (pattern === undefined) {
      pattern = this.classify(own, room, foes);
      this.known.set(key, pattern);
    }
    return pattern;
  }

  /** Whether one reply stops all the ways to a five. */
  private canStop(own: number, room: number, foes: number, ways: number): boolean {
    for (let blocks = room & ~own; blocks !== 0; blocks &= blocks - 1) {
      const block = lowestCell(blocks);
      let left = ways & ~block;
      while (left !== 0 && !this.isFive(own | lowestCell(left), foes | block)) left &= left - 1;
      if (left === 0) return true;
    }
    return false;
  }

  private classify(own: number, room: number, foes: number): number {
    if (bitCount(own) >= 5) {
      if (this.isFive(own, foes)) return FIVE * GRADES;
      if (bitCount(runOf(own)) > 5) return OVERLINE * GRADES;
    }
    let best = DEAD;
    let ways = 0;
    for (let rest = room & ~own & IN_FIVE; rest !== 0; rest &= rest - 1) {
      const cell = lowestCell(rest);
      const shape = shapeOf(this.patternOf(own | cell, room, foes));
      if (shape > best) ways = 0;
      if (shape >= best) ways |= cell;
      best = Math.max(best, shape);
    }
    if (best === FIVE) return (this.canStop(own, room, foes, ways) ? CLOSED_FOUR : OPEN_FOUR) * GRADES;
    const shape = best - 2;
    if (shape <= OVERLINE) return DEAD;
    const fewestWays = (FIVE - shape) >> 1;
    return shape * GRADES + Math.max(0, Math.min(bitCount(ways) - fewestWays, GRADES - 1));
  }
}
