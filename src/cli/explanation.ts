// All that `explain` finds out about one record.
import { UNSEEN } from '../board/board.js';
import { cellAt } from '../geometry/shape.js';
import {
  type Board,
  type Cell,
  countMoveOrders,
  findMoves,
  type Inspection,
  inspect,
  type Repair,
  type Rules,
  repair,
  type Threats,
  threats,
} from '../index.js';
import type { Solution } from '../solve/index.js';
import { plural } from '../text.js';
import type { Judgement, Position } from './judge.js';
import type { Solver } from './solve.js';
import { attempt } from './wording.js';

export interface Question {
  /** An earlier position. */
  from?: Board;
  maxChanges?: number;
}

/** A proof is null where it does not apply, or is past the budget; `notes` then says so. */
export interface Explanation
  extends Omit<Partial<Inspection>, 'verdict' | 'reachable'>,
    Omit<Judgement, 'verdict' | 'message'> {
  /** Null for a board with unseen cells, which may be filled in several ways. */
  verdict: Judgement['verdict'] | null;
  message: string;
  board: Board;
  unseen: Cell[];
  moves: Cell[] | null;
  moveOrders: bigint | null;
  threats: Threats | null;
  repairs: Repair[] | null;
  /** Null too where it is not quick to find. */
  value: Solution | null;
  notes: string[];
}

const MOST_REPAIRS = 100;
/** Nobody asked for the value, so it may take only a moment. */
const VALUE_BUDGET = 200_000;

export function countOfRepairs({ length }: readonly Repair[]): string {
  return length < MOST_REPAIRS ? `${length}` : `${length} or more`;
}

const NO_PROOFS = { moves: null, moveOrders: null, threats: null, repairs: null, value: null };

function explainUnseen(board: Board, unseen: Cell[], rules: Rules, question: Question): Explanation {
  const cells = Array.from(board.cells, (cell) => (cell === UNSEEN ? '?' : cell));
  const repairs = repair({ ...board, cells }, rules, { ...question, limit: MOST_REPAIRS });
  const reachable = repairs[0]?.cost === 0;
  const gaps = `its ${plural(unseen.length, 'unseen cell')}`;
  const message = reachable
    ? `There ${repairs.length === 1 ? 'is 1 way' : `are ${countOfRepairs(repairs)} ways`} to fill ${gaps}.`
    : `There is no legal way to fill ${gaps}.`;
  return { verdict: null, reachable, message, board, unseen, ...NO_PROOFS, repairs, notes: [] };
}

export function explanationOf(
  { board, rules, played }: Position,
  question: Question,
  solve: Solver,
): Explanation {
  const { from } = question;
  const unseen: Cell[] = [];
  for (let at = board.cells.indexOf(UNSEEN); at >= 0; at = board.cells.indexOf(UNSEEN, at + 1))
    unseen.push(cellAt(board.shape, at));
  if (unseen.length > 0) return explainUnseen(board, unseen, rules, question);

  const facts = { ...inspect(board, rules), ...played?.judgement };
  const explanation: Explanation = { ...facts, board, unseen, ...NO_PROOFS, notes: [] };
  const prove = <Proof>(what: string, work: () => Proof): Proof | null => {
    const result = attempt(() => ({ proof: work() }));
    if ('error' in result) explanation.notes.push(`${what} left out: ${result.error}`);
    return 'error' in result ? null : result.proof;
  };
  // With an earlier board the path decides the verdict, so it cannot be left out.
  const path = from && findMoves(board, rules, { from });
  if (explanation.reachable && path === null) {
    const message = 'The board is reachable, but not from the earlier one.';
    const judgement = { verdict: 'no-move-order', reachable: false, message };
    Object.assign(explanation, judgement, { winner: null, toMove: null, lastMoves: [] });
  }
  if (explanation.reachable) {
    explanation.moves = path ?? played?.moves ?? prove('Game', () => findMoves(board, rules));
    explanation.moveOrders = prove('Move orders', () => countMoveOrders(board, rules, { from }));
    const budget = Math.min(rules.budget ?? Infinity, VALUE_BUDGET);
    const value = explanation.toMove && attempt(() => solve(board, { ...rules, budget }));
    if (value && !('error' in value)) explanation.value = value;
    if (explanation.toMove && !rules.misere)
      explanation.threats = prove('Threats', () => threats(board, rules));
  } else if (!played)
    explanation.repairs = prove('Nearest boards', () =>
      repair(board, rules, { ...question, limit: MOST_REPAIRS }),
    );
  return explanation;
}
