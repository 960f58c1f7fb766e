// Sets of cells of which every repair must change at least one.
import { EMPTY, UNSEEN } from '../board/board.js';
import type { Budget } from '../budget.js';
import { cellInColumn, columnCount } from '../geometry/columns.js';
import { OFF_BOARD } from '../geometry/grid.js';
import { cellsOfRun, endsOfRun, forEachRun, type Run } from '../geometry/runs.js';
import { isLine } from '../rules/referee.js';
import { has, hasOnly, type Ruleset } from '../rules/ruleset.js';
import { Overline, SIX } from './overlines.js';

/** Marks that are on a line for as long as the cells in `proof` stay as they are. */
interface SureLine {
  marks: number[];
  proof: number[];
}

/** Each has a bit. Further lines only prune less. */
const MOST_LINES = 30;

function sureLines(ruleset: Ruleset, board: Uint8Array, known: Uint8Array, run: Run): SureLine[] {
  const { k } = ruleset;
  if (hasOnly(ruleset, 'gravity', 'wrap', 'misere')) {
    return [...new Set([0, run.length - k])].map((start) => {
      const marks = cellsOfRun(ruleset, run, start, start + k);
      return { marks, proof: marks };
    });
  }
  const [marks, ends] = [cellsOfRun(ruleset, run), endsOfRun(ruleset, run)];
  const isSure =
    ends.every((end) => board[end] !== UNSEEN) && ruleset.byStarter.every((one) => isLine(one, known, run));
  return isSure ? [{ marks, proof: marks.concat(ends) }] : [];
}

/** Pairs of lines that no one mark can have completed: of both players, or with no cell in common. */
export class LineConflicts {
  /** The marks of every run of k or more, which are the likeliest to be misread. */
  readonly suspects = new Set<number>();
  private readonly overlines: Overline[] = [];
  private readonly linesByCell = new Map<number, number>();
  private readonly pairs: { lines: number; cells: number[] }[] = [];

  constructor(ruleset: Ruleset, board: Uint8Array, budget: Budget) {
    const known = board.map((value) => (value === UNSEEN ? EMPTY : value));
    const lines: SureLine[] = [];
    const knowsBlack = has(ruleset, 'renju') && ruleset.byStarter.length === 1;
    forEachRun(ruleset, known, budget, (run) => {
      if (lines.length >= MOST_LINES) return;
      budget.spend(run.length * MOST_LINES);
      lines.push(...sureLines(ruleset, board, known, run));
      if (knowsBlack && this.overlines.length < MOST_LINES && !isLine(ruleset, known, run))
        for (const start of new Set([0, run.length - SIX]))
          this.overlines.push(new Overline(ruleset, run, start));
      for (const cell of cellsOfRun(ruleset, run)) this.suspects.add(cell);
    });
    for (const [number, line] of lines.entries()) {
      for (const cell of line.proof) this.linesByCell.set(cell, this.linesAt(cell) | (1 << number));
      const marks = new Set(line.marks);
      for (const [earlier, other] of lines.slice(0, number).entries()) {
        if (other.marks.some((cell) => marks.has(cell))) continue;
        this.pairs.push({
          lines: (1 << number) | (1 << earlier),
          cells: [...new Set(line.proof.concat(other.proof))],
        });
      }
    }
  }

  /** The lines, as bits, that a change of this cell may break. */
  linesAt(index: number): number {
    return this.linesByCell.get(index) ?? 0;
  }

  /** Cells of which one must be among the next so many changes. The board may have changed since it was read. */
  find(board: Uint8Array, brokenLines: number, changes: number, budget: Budget): number[] | undefined {
    budget.spend(this.pairs.length >> 6);
    for (const { lines, cells } of this.pairs) if (!(lines & brokenLines)) return cells;
    let least: number[] | undefined;
    for (const overline of this.overlines) {
      const cells = overline.conflictOn(board, changes, budget);
      if (cells && cells.length < (least?.length ?? Infinity)) least = cells;
    }
    return least;
  }
}

/** Under gravity, a mark and an empty cell somewhere below it. */
export function findGap(ruleset: Ruleset, board: Uint8Array): number[] | undefined {
  const { rows, columns } = ruleset;
  for (let column = 0, count = columnCount(ruleset); column < count; column++) {
    let hole = OFF_BOARD;
    for (let height = 0, cell = cellInColumn(ruleset, column, 0); height < rows; height++, cell -= columns) {
      if (board[cell] === EMPTY) hole = cell;
      else if (board[cell] !== UNSEEN && hole !== OFF_BOARD) return [cell, hole];
    }
  }
  return undefined;
}
