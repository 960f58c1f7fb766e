// How many marks of each player every window holds. A window is open for a player while it has none of the other's.
import { EMPTY, type Mark, X } from '../../board/board.js';
import { neighbourOf, OFF_BOARD } from '../../geometry/grid.js';
import { perRuleset, type Ruleset } from '../../rules/ruleset.js';

/** A window's state is its marks of X's, plus this many for each of O's. */
const PER_O = 16;
export const LONGEST_WINDOW = PER_O - 1;
/** Up to this many windows are listed at the start. Of more, only those that a mark has touched are. */
const MOST_LISTED = 4096;

/** The windows of a grid, numbered as they are first needed. */
class WindowList {
  /** The k cells of each window, and then the cells just past its ends. */
  readonly cells: number[][] = [];
  private readonly byCell: number[][] = [];
  private readonly byStart = new Map<number, number>();

  constructor(private readonly ruleset: Ruleset) {}

  through(index: number): number[] {
    this.byCell[index] ??= this.find(index);
    return this.byCell[index];
  }

  private find(index: number): number[] {
    const { cells, byStart } = this;
    const { k, directions } = this.ruleset;
    const found: number[] = [];
    const row = new Array<number>(2 * k + 1).fill(index);
    for (let d = 0; d < directions.length; d++) {
      for (let far = 1; far <= k; far++) {
        row[k - far] = this.next(row[k - far + 1], d, -1);
        row[k + far] = this.next(row[k + far - 1], d, 1);
      }
      for (let first = 1; first <= k; first++) {
        if (row[first] === OFF_BOARD || row[first + k - 1] === OFF_BOARD) continue;
        const start = row[first] * directions.length + d;
        const known = byStart.get(start);
        found.push(known ?? cells.length);
        if (known !== undefined) continue;
        const window = row.slice(first, first + k);
        if (row[first - 1] !== OFF_BOARD) window.push(row[first - 1]);
        if (row[first + k] !== OFF_BOARD) window.push(row[first + k]);
        byStart.set(start, cells.length);
        cells.push(window);
      }
    }
    return found;
  }

  private next(index: number, d: number, way: number): number {
    const { ruleset } = this;
    return index === OFF_BOARD ? index : neighbourOf(ruleset, index, ruleset.directions[d], way);
  }
}

const wholeList = /* @__PURE__ */ perRuleset((ruleset): WindowList | undefined => {
  if (ruleset.size * ruleset.directions.length > MOST_LISTED) return undefined;
  const list = new WindowList(ruleset);
  for (let index = 0; index < ruleset.size; index++) list.through(index);
  return list;
});

export class Windows {
  /** Whether the windows with no mark in them are all here too. */
  readonly isWhole: boolean;
  readonly states: number[] = [];
  private readonly list: WindowList;
  private readonly k: number;
  /** How many windows are in each state. */
  private readonly tally = new Int32Array(PER_O * PER_O);

  constructor(ruleset: Ruleset, cells: Uint8Array) {
    const whole = wholeList(ruleset);
    this.isWhole = whole !== undefined;
    this.list = whole ?? new WindowList(ruleset);
    this.k = ruleset.k;
    this.catchUp();
    for (let index = 0; index < cells.length; index++)
      if (cells[index] !== EMPTY) this.add(index, cells[index] as Mark, 1);
  }

  /** Adds a mark, or with a `sign` of -1 removes it. */
  add(index: number, mark: Mark, sign: number): void {
    const { states, tally } = this;
    const windows = this.list.through(index);
    const change = mark === X ? sign : sign * PER_O;
    this.catchUp();
    for (let i = 0; i < windows.length; i++) {
      const state = states[windows[i]];
      tally[state]--;
      tally[state + change]++;
      states[windows[i]] = state + change;
    }
  }

  cellsOf(window: number): number[] {
    return this.list.cells[window];
  }

  /** How many windows are open for a player and lack so many marks. */
  count(mark: Mark, gaps: number): number {
    return this.tally[this.stateOf(mark, gaps)];
  }

  /** The first of those past `window`, or -1. */
  next(mark: Mark, gaps: number, window = -1): number {
    const state = this.stateOf(mark, gaps);
    return this.tally[state] === 0 ? -1 : this.states.indexOf(state, window + 1);
  }

  /** No line of this player's takes fewer marks than this. */
  fewestGaps(mark: Mark): number {
    for (let gaps = 1; gaps <= this.k; gaps++) if (this.count(mark, gaps) > 0) return gaps;
    return this.isWhole ? Infinity : this.k;
  }

  private stateOf(mark: Mark, gaps: number): number {
    return (this.k - gaps) * (mark === X ? 1 : PER_O);
  }

  private catchUp(): void {
    for (; this.states.length < this.list.cells.length; this.tally[0]++) this.states.push(0);
  }
}
