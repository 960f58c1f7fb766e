// All that `explain` finds out about one record.
import { UNSEEN } from '../../board/board.js';
import { unseenCells } from '../../formats/read.js';
import { type GameRecord, PASS } from '../../formats/record.js';
import {
  type Board,
  type Cell,
  countMoveOrders,
  findMoves,
  type Game,
  type Inspection,
  inspect,
  type RenjuOpening,
  type Repair,
  type Rules,
  renjuOpening,
  repair,
  type Threats,
  threats,
} from '../../index.js';
import { rulesetFromRules } from '../../rules/ruleset.js';
import { isConnectFour } from '../../solve/book/connect-four.js';
import type { Solution } from '../../solve/index.js';
import { plural } from '../../text.js';
import type { ShapedRules } from '../flags/rule-flags.js';
import { attempt } from '../refusal.js';
import type { Solver } from '../solver.js';
import { gameOf, type PlayedGame, playThrough, type Ruling } from '../steps/judge.js';
import type { ReadableRecord } from '../steps/read.js';

export interface Question {
  /** An earlier position. */
  from?: Board;
  maxChanges?: number;
}

/** Each is null where it does not apply, or is past the budget. */
interface Proofs {
  moves: Cell[] | null;
  opening: RenjuOpening | null;
  moveOrders: bigint | null;
  threats: Threats | null;
  repairs: Repair[] | null;
  /** Null too where it is not quick to find. */
  value: Solution | null;
}

export interface RecordExplanation
  extends Omit<Partial<Inspection>, 'verdict' | 'reachable'>,
    Omit<Ruling, 'verdict' | 'message'>,
    Proofs {
  /** Null for a board with unseen cells, which may be filled in several ways. */
  verdict: Ruling['verdict'] | null;
  message: string;
  board: Board;
  unseen: Cell[];
  /** Says which proofs were past the budget. */
  notes: string[];
}

const MOST_REPAIRS = 100;
/** Nobody asked for the value, so it may take only a moment. */
const VALUE_BUDGET = 200_000;

const NO_PROOFS: Proofs = {
  moves: null,
  opening: null,
  moveOrders: null,
  threats: null,
  repairs: null,
  value: null,
};

const NOT_FROM_EARLIER: Partial<RecordExplanation> = {
  verdict: 'no-move-order',
  reachable: false,
  message: 'The board is reachable, but not from the earlier one.',
  winner: null,
  toMove: null,
  lastMoves: [],
};

export function countOfRepairs({ length }: readonly Repair[]): string {
  return length < MOST_REPAIRS ? `${length}` : `${length} or more`;
}

function waysToFill(fillings: readonly Repair[]): string {
  if (fillings.length === 0) return 'There is no legal way';
  return fillings.length === 1 ? 'There is 1 way' : `There are ${countOfRepairs(fillings)} ways`;
}

function explainUnseen(board: Board, rules: Rules, question: Question): RecordExplanation {
  const unseen = unseenCells(board);
  const cells = Array.from(board.cells, (cell) => (cell === UNSEEN ? '?' : cell));
  const repairs = repair({ ...board, cells }, rules, { ...question, limit: MOST_REPAIRS });
  const fillings = repairs.filter(({ cost }) => cost === 0);
  const message = `${waysToFill(fillings)} to fill its ${plural(unseen.length, 'unseen cell')}.`;
  const reachable = fillings.length > 0;
  return { verdict: null, reachable, message, board, unseen, ...NO_PROOFS, repairs, notes: [] };
}

/** The result of `work`. If the library refuses it, a note says so, and the rest is still explained. */
function proveOrNote<Proof>(notes: string[], what: string, work: () => Proof): Proof | null {
  const result = attempt(() => ({ proof: work() }));
  if ('proof' in result) return result.proof;
  notes.push(`${what} left out: ${result.error}`);
  return null;
}

function budgetOfMoment({ budget = Infinity }: Rules): number {
  return Math.min(budget, VALUE_BUDGET);
}

function quickValue(board: Board, rules: ShapedRules, solver: Solver): Solution | null {
  // In Connect Four the solver is sure to finish soon, so only the user's own budget limits it.
  const isQuick = isConnectFour(rulesetFromRules(rules, 'explain'));
  const budget = isQuick ? rules.budget : budgetOfMoment(rules);
  const value = attempt(() => solver.solve(board, { ...rules, budget }));
  return 'error' in value ? null : value;
}

function explainBoard(
  board: Board,
  rules: ShapedRules,
  question: Question,
  solver: Solver,
  played?: PlayedGame,
): RecordExplanation {
  const { from } = question;
  const notes: string[] = [];
  const facts = { ...inspect(board, rules), ...played?.ruling };
  const explanation: RecordExplanation = { ...facts, board, unseen: [], ...NO_PROOFS, notes };

  // With an earlier board the path decides the verdict, so it cannot be left out.
  const path = from && findMoves(board, rules, { from });
  if (explanation.reachable && path === null) Object.assign(explanation, NOT_FROM_EARLIER);

  if (!explanation.reachable) {
    // A game is mended by changing a move, and not its board.
    if (played) return explanation;
    const options = { ...question, limit: MOST_REPAIRS };
    explanation.repairs = proveOrNote(notes, 'Nearest boards', () => repair(board, rules, options));
    return explanation;
  }

  explanation.moves = path ?? played?.game.moves ?? proveOrNote(notes, 'Game', () => findMoves(board, rules));
  explanation.moveOrders = proveOrNote(notes, 'Move orders', () => countMoveOrders(board, rules, { from }));
  if (explanation.toMove) {
    explanation.value = quickValue(board, rules, solver);
    if (!rules.misere) explanation.threats = proveOrNote(notes, 'Threats', () => threats(board, rules));
  }
  return explanation;
}

/** After a pass, play goes on as from a board that was set up. */
export function isSetUp(record: ReadableRecord): boolean {
  return 'moves' in record && (record.setUp === true || record.moves.includes(PASS));
}

/** No game from the empty board need reach its position, so all that is known comes from the game itself. */
function explainSetUp(record: GameRecord, rules: ShapedRules, solver: Solver): RecordExplanation {
  const { game, games, ruling } = playThrough(record, rules);
  const { board, winner, toMove, lines } = game;
  const state = toMove ? `${toMove} is to move` : 'it is over';
  const history = record.setUp ? 'The game began on a board that was set up' : 'The game has a pass in it';
  const message = ruling.message ?? `${history}, and ${state}.`;
  const facts = { ...ruling, message, winner, toMove, lines };
  const notes: string[] = [];
  const explanation: RecordExplanation = { ...facts, board, unseen: [], ...NO_PROOFS, notes };
  if (!ruling.reachable) return explanation;

  explanation.moves = games.flatMap(({ moves }) => moves);
  if (toMove) {
    const value = attempt(() => solver.solve(gameOf(record, { ...rules, budget: budgetOfMoment(rules) })));
    if (!('error' in value)) explanation.value = value;
    if (!rules.misere) explanation.threats = proveOrNote(notes, 'Threats', () => threats(game));
  }
  return explanation;
}

/** The names are used in Gomoku too, but mean nothing in other games. */
function namedOpeningOf(game: Game): RenjuOpening | null {
  return game.rules.k === 5 && !game.rules.gravity ? renjuOpening(game) : null;
}

export function explanationOf(
  record: ReadableRecord,
  rules: ShapedRules,
  question: Question,
  solver: Solver,
): RecordExplanation {
  if ('moves' in record) {
    if (isSetUp(record)) return explainSetUp(record, rules, solver);
    const played = playThrough(record, rules);
    const explanation = explainBoard(played.game.board, played.game.rules, question, solver, played);
    return { ...explanation, opening: namedOpeningOf(played.game) };
  }
  if (record.board.cells.includes(UNSEEN)) return explainUnseen(record.board, rules, question);
  return explainBoard(record.board, rules, question, solver);
}
