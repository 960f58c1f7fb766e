// Everything that the library says about a position at once.
import {
  countLines,
  countMoveOrders,
  type ForbiddenMove,
  findLines,
  forbiddenMoves,
  type Inspection,
  inspect,
  KinarowError,
  type Line,
  type Repair,
  repair,
  startGame,
  type Threats,
} from 'kinarow';
import { type History, historyOf } from './play.js';
import type { Position } from './position.js';
import { turnThreats } from './turn-threats.js';

/** A part is missing if it took too long, or has no answer. */
export interface Analysis {
  position: Position;
  inspection?: Inspection;
  history?: History;
  /** Runs of k or more that do not end the game, being too long or blocked. */
  idleRuns?: Line[];
  /** Null if there are too many to count. */
  orders?: bigint | null;
  lineCounts?: [all: bigint | number, upToSymmetry: bigint | number];
  threats?: Threats;
  forbidden?: ForbiddenMove[];
  repairs?: Repair[];
}

/** Keeps a click from holding the page for more than a moment. */
const BUDGET = 1_000_000;
const MOST_REPAIRS = 4;

function unlessLimited<Answer>(question: () => Answer): Answer | undefined {
  try {
    return question();
  } catch (error) {
    if (error instanceof KinarowError && error.code === 'limit') return undefined;
    throw error;
  }
}

function idleRunsOf({ board, rules: { k, wrap } }: Position, lines: Line[]): Line[] {
  const decisive = new Set(lines.map(({ cells }) => `${cells}`));
  return findLines(board, { k, wrap }).filter(({ cells }) => !decisive.has(`${cells}`));
}

/** Counting move orders can take the whole budget, which is too slow for each frame of a replay. */
export function analyse(position: Position, { countOrders = true } = {}): Analysis {
  const { board } = position;
  const rules = { ...position.rules, budget: BUDGET };
  const inspection = unlessLimited(() => inspect(board, rules));
  if (!inspection) return { position };
  if (!inspection.reachable) {
    const repairs = unlessLimited(() => repair(board, rules, { limit: MOST_REPAIRS }));
    return { position, inspection, repairs };
  }
  const history =
    unlessLimited(() => historyOf(position, rules)) ??
    unlessLimited(() => ({ game: startGame(rules, board), moves: [], guessed: 0 }));
  const analysis: Analysis = {
    position,
    inspection,
    history,
    idleRuns: idleRunsOf(position, inspection.lines),
    orders: countOrders ? (unlessLimited(() => countMoveOrders(board, rules)) ?? null) : undefined,
    lineCounts: unlessLimited(() => [countLines(rules), countLines(rules, { upToSymmetry: true })]),
  };
  const game = history?.game;
  if (!game?.toMove) return analysis;
  if (!rules.misere) analysis.threats = unlessLimited(() => turnThreats(position, game));
  if (rules.renju) analysis.forbidden = unlessLimited(() => forbiddenMoves(board, game.rules));
  return analysis;
}
