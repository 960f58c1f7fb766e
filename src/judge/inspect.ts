import { type BoardInput, type Coordinates, countMarks, type Player, playerOf } from '../board/board.js';
import { Budget, STEPS_A_LISTED_CELL } from '../budget.js';
import { cellsOfRun, type Run } from '../geometry/runs.js';
import { cellsAt } from '../geometry/shape.js';
import { DRAW, ONGOING } from '../rules/codes.js';
import type { Rules } from '../rules/rules.js';
import type { Ruleset } from '../rules/ruleset.js';
import { type ReachableVerdict, type Verdict, verdicts, winnerOf } from '../rules/verdict.js';
import { explain } from './explain.js';
import { moversOf, outcomeOf, readSubject } from './outcome.js';
import { linesOf } from './survey.js';

/** A run of marks that ends the game, from end to end. */
export interface Line {
  /** Whose marks they are. Under `misere`, that is the loser. */
  player: Player;
  cells: Coordinates[];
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
  /** The whole runs that end the game under these rules. */
  lines: Line[];
  /** The marks that can have ended the game. */
  lastMoves: Coordinates[];
  /** The marks that make the board impossible, where some can be singled out. */
  culprits: Coordinates[];
}

/** An `Inspection` that narrows: a test of `verdict` or `reachable` settles the types of `winner` and `toMove`. */
export type InspectResult = Inspection &
  (
    | { verdict: 'ongoing'; reachable: true; winner: null; toMove: Player | 'either' }
    | { verdict: 'x-won'; reachable: true; winner: 'X'; toMove: null }
    | { verdict: 'o-won'; reachable: true; winner: 'O'; toMove: null }
    | { verdict: 'draw'; reachable: true; winner: null; toMove: null }
    | { verdict: Exclude<Verdict, ReachableVerdict>; reachable: false; winner: null; toMove: null }
  );

export function lineOf(ruleset: Ruleset, run: Run): Line {
  return { player: playerOf(run.mark), cells: cellsAt(ruleset.shape, cellsOfRun(ruleset, run)) };
}

/**
 * A board's verdict with the reasons for it: counts, lines, winning marks and a message for people.
 * @example
 * inspect('XXX/OO./...').winner; // → 'X'
 * inspect('XXX/OOO/...').verdict; // → 'both-won'
 */
export function inspect(board: BoardInput, rules?: Rules): InspectResult {
  const subject = readSubject(board, rules);
  const { ruleset, cells } = subject;
  const outcome = outcomeOf(subject);
  const { code, main } = outcome;
  const budget = new Budget(ruleset.budget);
  const lines = code === ONGOING || code === DRAW ? [] : linesOf(main.ruleset, cells, budget);
  const { message, culprits } = explain(ruleset, outcome, lines, budget);
  budget.spend(culprits.length * STEPS_A_LISTED_CELL);
  const winner = winnerOf(code);
  const movers = moversOf(outcome);
  const inspection: Inspection = {
    verdict: verdicts[code],
    reachable: code <= DRAW,
    message,
    shape: [...ruleset.shape],
    k: ruleset.k,
    counts: countMarks(cells),
    winner,
    toMove: movers.length > 1 ? 'either' : movers.length > 0 ? playerOf(movers[0]) : null,
    lines: lines.map((run) => lineOf(ruleset, run)),
    lastMoves: winner ? cellsAt(ruleset.shape, main.lasts) : [],
    culprits: cellsAt(ruleset.shape, culprits),
  };
  return inspection as InspectResult;
}
