// The general search, told by the windows which moves can matter. It proves short wins on boards of any size.
import { EMPTY, type Mark, opponent } from '../../board/board.js';
import type { Position } from '../../play/position.js';
import { isLegal } from '../../rules/referee.js';
import { has, hasOnly } from '../../rules/ruleset.js';
import { alternates } from '../../rules/turns.js';
import type { Meter } from '../tasks/meter.js';
import { GeneralSearch, OTHER_MOVES } from './search.js';
import { LONGEST_WINDOW, Windows } from './windows.js';

/** Bounds the memory for the windows of the marks that are on the board at the start. */
const MOST_WINDOWS = 2 ** 18;
/** Looking over this many windows' states, or weighing the cells of this many, costs as much as a position. */
const STATES_A_STEP = 1024;
const WINDOWS_A_STEP = 8;
/** On a large board, windows are listed as marks touch them. */
const STEPS_TO_LIST_A_WINDOW = 2;
/** What a cell is worth for each open window through it, by the marks that the window lacks. */
const WEIGHTS = [0, 4096, 512, 64, 16, 4, 2];
const SORTED_CELLS = 24;

export class WindowSearch extends GeneralSearch {
  windows: Windows;
  /** Whether any empty cell may be taken, by either player. */
  private readonly isFree: boolean;
  /** Whether a full window is always a line too, so that a mark never harms its owner. */
  private readonly isPlain: boolean;
  /** By cell. All are 0 outside `openCells`. */
  private readonly weights: Int32Array;

  constructor(position: Position, meter: Meter) {
    super(position, meter);
    const { ruleset, cells } = position;
    this.windows = new Windows(ruleset, cells);
    this.isFree = hasOnly(ruleset, 'exact', 'caro', 'wrap');
    this.isPlain = hasOnly(ruleset, 'wrap');
    this.weights = new Int32Array(ruleset.size);
  }

  static supports({ ruleset, plies }: Position): boolean {
    const { k, directions } = ruleset;
    return (
      hasOnly(ruleset, 'gravity', 'exact', 'caro', 'renju', 'wrap') &&
      k <= LONGEST_WINDOW &&
      (plies + 1) * directions.length * k <= MOST_WINDOWS
    );
  }

  override place(index: number): void {
    const { ruleset, cells, mover } = this.position;
    // The windows of marks that were lifted again would otherwise pile up without end.
    if (this.windows.states.length > 2 * MOST_WINDOWS) this.windows = new Windows(ruleset, cells);
    const listed = this.windows.states.length;
    super.place(index);
    this.windows.add(index, mover, 1);
    this.meter.spend((this.windows.states.length - listed) * STEPS_TO_LIST_A_WINDOW);
  }

  override lift(): number {
    const index = super.lift();
    this.windows.add(index, this.position.mover, -1);
    return index;
  }

  /**
   * The cells that win in this turn, or else those that can stop a win in the opponent's next, if there is either.
   * The players have so many marks left to play.
   */
  forcedMoves(myMarks = Infinity, theirMarks = Infinity): number[] | undefined {
    const { ruleset, mover, cells } = this.position;
    const turn = this.restOfTurn();
    const marks = Math.min(turn, myMarks);
    const win = this.sureLine(mover, marks);
    if (win) return [win.find((index) => cells[index] === EMPTY) as number];
    // With marks to spare, the block may as well come first only where their order makes no difference.
    if (turn > 1 && !(this.isPlain && this.windows.fewestGaps(mover) > marks)) return undefined;
    const threat = this.sureLine(opponent(mover), Math.min(ruleset.later, theirMarks));
    const gaps = threat?.slice(0, ruleset.k).filter((index) => cells[index] === EMPTY);
    return gaps && has(ruleset, 'caro') ? this.caroBlocks(gaps[0]) : gaps;
  }

  /** Under Caro, a mark at the end of a window may stop a win too, and any window through the gap may be the live one. */
  private caroBlocks(gap: number): number[] {
    const { windows, position } = this;
    const attacker = opponent(position.mover);
    const blocks = new Set([gap]);
    for (let window = windows.next(attacker, 1); window >= 0; window = windows.next(attacker, 1, window)) {
      const line = windows.cellsOf(window);
      if (line.includes(gap))
        for (const index of line) if (position.cells[index] === EMPTY) blocks.add(index);
    }
    return [...blocks];
  }

  /** The cells of the windows that each player could fill with so many marks, the most promising first. */
  openCells(myMarks: number, theirMarks: number): number[] {
    const { weights, position, meter } = this;
    const { mover, ruleset } = position;
    const weighed: number[] = [];
    const count = this.weigh(mover, myMarks, weighed) + this.weigh(opponent(mover), theirMarks, weighed);
    const cells = ruleset.gravity
      ? position.legalCells(mover, meter, 0).filter((index) => weights[index])
      : weighed;
    sortHeaviest(cells, weights);
    for (const index of weighed) weights[index] = 0;
    meter.spend(Math.floor(count / WINDOWS_A_STEP + this.windows.states.length / STATES_A_STEP));
    return cells;
  }

  protected override choices(attacker: Mark, horizon: number): number[] | boolean {
    const { plies, mover } = this.position;
    const myMarks = this.position.marksOf(mover, plies, horizon);
    const theirMarks = horizon - plies - myMarks;
    if (this.windows.fewestGaps(attacker) > (mover === attacker ? myMarks : theirMarks)) return false;
    return this.forcedMoves(myMarks, theirMarks) ?? this.freeChoices(mover === attacker, myMarks, theirMarks);
  }

  /** The choices when no move is forced. */
  protected freeChoices(isAttacking: boolean, myMarks: number, theirMarks: number): number[] | boolean {
    const { windows, position } = this;
    const { ruleset, mover, cells } = position;
    const knowsAll = windows.isWhole || Math.max(myMarks, theirMarks) < ruleset.k;
    if (isAttacking && knowsAll) {
      if (this.isFree && alternates(ruleset) && this.potential(myMarks) < 1 / 2) return false;
      if (windows.fewestGaps(mover) === myMarks) return this.openCells(myMarks, 0);
    }
    const moves = this.openCells(myMarks, theirMarks);
    // Under gravity and in Renju a mark acts outside its windows too.
    if (!this.isFree || !knowsAll) moves.push(OTHER_MOVES);
    else if (!this.isPlain) {
      // The other cells can change no line in time, so one stands for all.
      let idle = cells.indexOf(EMPTY);
      while (moves.includes(idle)) idle = cells.indexOf(EMPTY, idle + 1);
      if (idle >= 0) moves.push(idle);
    }
    return moves;
  }

  /** How many marks the mover has left in this turn, up to k. */
  protected restOfTurn(): number {
    const { ruleset, plies, mover } = this.position;
    let marks = 1;
    while (marks < ruleset.k && this.position.moverAt(plies + marks + 1) === mover) marks++;
    return marks;
  }

  /** Erdős and Selfridge: if this is below a half, the opponent can spoil every window that the mover could fill. */
  private potential(marks: number): number {
    const { ruleset, mover } = this.position;
    let sum = 0;
    for (let gaps = Math.min(marks, ruleset.k); gaps > 0; gaps--)
      sum = (sum + this.windows.count(mover, gaps)) / 2;
    return sum;
  }

  /** The cells of a window that a player is sure to make a line of, given so many marks in a row. */
  private sureLine(mark: Mark, marks: number): number[] | undefined {
    const { windows, position, meter } = this;
    const { ruleset, cells } = position;
    for (let gaps = 1; gaps <= Math.min(marks, this.isPlain ? ruleset.k : 1); gaps++) {
      for (let window = windows.next(mark, gaps); window >= 0; window = windows.next(mark, gaps, window)) {
        meter.spend(Math.floor(windows.states.length / STATES_A_STEP));
        const line = windows.cellsOf(window);
        const gap = line.find((index) => cells[index] === EMPTY) as number;
        if (this.isPlain || (isLegal(ruleset, cells, gap, mark, meter) && position.wouldEnd(gap, mark)))
          return line;
      }
    }
    return undefined;
  }

  /** Adds to the weights, and lists each cell that had none. Returns the number of windows. */
  private weigh(mark: Mark, marks: number, weighed: number[]): number {
    const { windows, weights } = this;
    const { ruleset, cells } = this.position;
    const { k } = ruleset;
    const endsMatter = this.isFree && !this.isPlain;
    let count = 0;
    for (let gaps = Math.min(marks, k); gaps > 0; gaps--) {
      const weight = WEIGHTS[Math.min(gaps, WEIGHTS.length - 1)];
      for (let left = windows.count(mark, gaps), window = -1; left > 0; left--, count++) {
        window = windows.next(mark, gaps, window);
        const line = windows.cellsOf(window);
        for (let i = endsMatter ? line.length - 1 : k - 1; i >= 0; i--) {
          const index = line[i];
          if (cells[index] !== EMPTY) continue;
          if (weights[index] === 0) weighed.push(index);
          weights[index] += i < k ? weight : 1;
        }
      }
    }
    return count;
  }
}

/** An insertion sort that puts only the heaviest cells in order, as few searches get to the rest. */
function sortHeaviest(cells: number[], weights: Int32Array): void {
  for (let next = 1; next < cells.length; next++) {
    const cell = cells[next];
    let place = Math.min(next, SORTED_CELLS);
    cells[next] = cells[place];
    for (; place > 0 && weights[cells[place - 1]] < weights[cell]; place--) cells[place] = cells[place - 1];
    cells[place] = cell;
  }
}

/** Finds only wins by a chain of moves that each threaten to win at once: in Gomoku, a victory by continuous fours. */
export class ChainSearch extends WindowSearch {
  protected override freeChoices(isAttacking: boolean, myMarks: number): number[] | boolean {
    return (
      isAttacking && this.openCells(Math.min(myMarks, this.restOfTurn() + this.position.ruleset.later), 0)
    );
  }
}
