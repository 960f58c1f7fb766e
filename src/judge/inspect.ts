import { type BoardInput, type Coordinates, type Player, playerOf } from '../board/board.js';
import { Budget, STEPS_A_LISTED_CELL } from '../budget.js';
import { cellsAt, type Names } from '../geometry/shape.js';
import type { Scan } from '../kernel/kernel.js';
import { DRAW, ONGOING } from '../rules/codes.js';
import type { Rules } from '../rules/rules.js';
import { perRuleset } from '../rules/ruleset.js';
import {
  type ReachableVerdict,
  reachableVerdict,
  type Verdict,
  verdicts,
  winnerOf,
} from '../rules/verdict.js';
import { describeEnd, describeTurn, explainFault } from './explain.js';
import { type Line, toLines } from './find-lines.js';
import { withoutDeadMarks } from './lone-marks.js';
import { lastMarksOf, type Outcome, outcomesOf } from './outcome.js';
import { scanBoard } from './scan.js';
import { linesOf } from './survey.js';
import { TinyTable } from './tiny.js';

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

/**
 * A board's verdict with the reasons for it: counts, lines, winning marks and a message for people.
 * @param names Words the message with the caller's own names for cells.
 * @example
 * inspect('XXX/OO./...').winner; // → 'X'
 * inspect('XXX/OOO/...').verdict; // → 'both-won'
 */
export function inspect(board: BoardInput, rules?: Rules, names?: Names): InspectResult {
  const scan = scanBoard(board, rules);
  if (names?.cell || !(scan instanceof TinyTable)) return inspectScan(scan, names) as InspectResult;
  const known = inspectionsOf(scan.ruleset);
  const { state } = scan;
  known[state] ??= inspectScan(scan);
  return copyOf(known[state]) as InspectResult;
}

/** A tiny board has few states, and a copy costs far less than finding the lines and the words again. */
const inspectionsOf = /* @__PURE__ */ perRuleset(({ size }) => new Array<Inspection>(3 ** size));

function copyOf(known: Inspection): Inspection {
  return {
    verdict: known.verdict,
    reachable: known.reachable,
    message: known.message,
    shape: copyOfNumbers(known.shape),
    k: known.k,
    counts: { X: known.counts.X, O: known.counts.O },
    winner: known.winner,
    toMove: known.toMove,
    lines: known.lines.length === 0 ? [] : known.lines.map(copyOfLine),
    lastMoves: copyOfCells(known.lastMoves),
    culprits: copyOfCells(known.culprits),
  };
}

function copyOfLine({ player, cells }: Line): Line {
  return { player, cells: copyOfCells(cells) };
}

function copyOfCells(cells: Coordinates[]): Coordinates[] {
  const copies = new Array<Coordinates>(cells.length);
  for (let i = 0; i < copies.length; i++) copies[i] = copyOfNumbers(cells[i]);
  return copies;
}

/** A literal is several times quicker than `slice`. */
function copyOfNumbers<Numbers extends number[]>(numbers: Readonly<Numbers>): Numbers {
  return (numbers.length === 2 ? [numbers[0], numbers[1]] : numbers.slice()) as Numbers;
}

export function inspectScan(scan: Scan, names?: Names): Inspection {
  const { shape, k } = scan.ruleset;
  const outcomes = outcomesOf(scan);
  const outcome = outcomes[0];
  const { code } = outcome;
  const toMove = code !== ONGOING ? null : outcomes.length > 1 ? 'either' : playerOf(outcome.mover);
  const inspection: Inspection = {
    verdict: code <= DRAW ? reachableVerdict(code) : verdicts[code],
    reachable: code <= DRAW,
    message: describeTurn(toMove),
    shape: copyOfNumbers(shape),
    k,
    counts: { X: scan.x, O: scan.o },
    winner: winnerOf(code),
    toMove,
    lines: [],
    lastMoves: [],
    culprits: [],
  };
  if (inspection.winner) addWin(inspection, outcome, names);
  else if (code > DRAW) addFault(inspection, outcome, names);
  return inspection;
}

function addWin(inspection: Inspection, outcome: Outcome, names?: Names): void {
  const { ruleset, lines } = outcome.survey;
  new Budget(ruleset.budget).spend(
    lines.reduce((cells, { length }) => cells + length, 0) * STEPS_A_LISTED_CELL,
  );
  inspection.lines = toLines(ruleset, lines);
  inspection.lastMoves = cellsAt(ruleset.shape, lastMarksOf(outcome));
  inspection.message = describeEnd(ruleset, outcome.code, lines[0], names);
}

function addFault(inspection: Inspection, outcome: Outcome, names?: Names): void {
  const { scan, ruleset } = outcome;
  const budget = new Budget(ruleset.budget);
  const lines = linesOf(scan, ruleset, budget);
  inspection.lines = toLines(ruleset, withoutDeadMarks(ruleset, scan.cells, lines, budget));
  const { message, culprits } = explainFault(outcome, lines, budget, names);
  budget.spend(culprits.length * STEPS_A_LISTED_CELL);
  inspection.culprits = cellsAt(ruleset.shape, culprits);
  inspection.message = message;
}
