import { type BoardInput, type Cell, countMarks, type Player, playerOf } from '../board/board.js';
import { cellAt } from '../geometry/shape.js';
import { DRAW, O_WON, ONGOING, X_WON } from '../kernel/codes.js';
import { type Rules, readRules } from '../rules/rules.js';
import { Budget, STEPS_A_LISTED_CELL } from './budget.js';
import { explain } from './explain.js';
import { outcomeOf } from './outcome.js';
import { cellsOfRun, forEachRun, isWinningLength, type Run } from './runs.js';
import { type Scanned, scanInput } from './scan.js';
import { type Verdict, verdicts } from './verdict.js';

/** A run of marks that wins, from end to end. */
export interface Line {
  player: Player;
  cells: Cell[];
}

/** All that can be said of a board. */
export interface Inspection {
  verdict: Verdict;
  reachable: boolean;
  /** The verdict as a sentence, with the cells concerned. Its wording may change. */
  message: string;
  shape: number[];
  k: number;
  counts: Record<Player, number>;
  /** Null unless the verdict is `x-won` or `o-won`. */
  winner: Player | null;
  /** Null unless the verdict is `ongoing`. It can be `'either'` only with `first: 'either'`. */
  toMove: Player | 'either' | null;
  /** The maximal runs that win: of k or more, or under `exact` of exactly k. */
  lines: Line[];
  /** The marks that can have won the game. */
  lastMoves: Cell[];
  /** The marks that make the board impossible, where some can be singled out. */
  culprits: Cell[];
}

function winningRuns({ ruleset, cells }: Scanned, budget: Budget): Run[] {
  const runs: Run[] = [];
  forEachRun(ruleset, cells, budget, (run) => {
    if (!isWinningLength(ruleset, run.length)) return;
    budget.spend(run.length * STEPS_A_LISTED_CELL);
    runs.push(run);
  });
  return runs;
}

/** A board's verdict with the reasons for it: counts, lines, winning marks and a message for people. */
export function inspect(board: BoardInput, rules?: Rules): Inspection {
  const scanned = scanInput(board, readRules(rules));
  const { ruleset, cells } = scanned;
  const outcome = outcomeOf(scanned);
  const { code, endings, movers } = outcome;
  const budget = new Budget(ruleset.budget);
  const lines = code === ONGOING || code === DRAW ? [] : winningRuns(scanned, budget);
  const counts = countMarks(cells);
  const { message, culprits } = explain({ ...outcome, ruleset, cells, counts, lines });
  budget.spend(culprits.length * STEPS_A_LISTED_CELL);
  const isWon = code === X_WON || code === O_WON;
  const toCells = (indexes: Iterable<number>): Cell[] =>
    Array.from(indexes, (index) => cellAt(ruleset.shape, index));
  return {
    verdict: verdicts[code],
    reachable: code <= DRAW,
    message,
    shape: [...ruleset.shape],
    k: ruleset.k,
    counts,
    winner: isWon ? playerOf(code) : null,
    toMove: movers.length > 1 ? 'either' : movers.length > 0 ? playerOf(movers[0]) : null,
    lines: lines.map((run) => ({ player: playerOf(run.mark), cells: toCells(cellsOfRun(run)) })),
    lastMoves: isWon ? toCells(new Set(endings.map(({ last }) => last))) : [],
    culprits: toCells(culprits),
  };
}
