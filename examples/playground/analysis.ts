// Everything that the library says about a position.
import {
  type Cell,
  countLines,
  countMoveOrders,
  type ForbiddenMove,
  findMoves,
  forbiddenMoves,
  Game,
  type Inspection,
  inspect,
  KinarowError,
  type Repair,
  type Rules,
  repair,
  type Threats,
  threats,
} from 'kinarow';
import { markAt, markCount } from './cells.js';
import type { Position } from './position.js';

/** A part is missing if it took too long, or has no answer. */
export interface Analysis {
  inspection?: Inspection;
  /** A game that ends on the board. */
  game?: Game;
  orders?: bigint;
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

/** The game with these moves, if it is legal and ends on the board. */
function gameAlong({ board }: Position, rules: Rules, moves: Cell[]): Game | undefined {
  if (moves.length !== markCount(board)) return undefined;
  if (moves.length === 0) return new Game(rules);
  const owners = moves.map((cell) => (markAt(board, cell) === 1 ? 'X' : 'O'));
  const game = new Game({
    ...rules,
    first: rules.first === 'either' ? owners[0] : rules.first,
    toMove: undefined,
  });
  const isLegal = moves.every((cell, ply) => game.toMove === owners[ply] && game.play(cell).ok);
  return isLegal && (!rules.toMove || !game.toMove || game.toMove === rules.toMove) ? game : undefined;
}

function threatsIn(game: Game, rules: Rules): Threats {
  const found = threats(game.board, rules);
  // Nobody has time for a fork while a win is on.
  return found.wins.length + found.blocks.length > 0 ? { ...found, forks: [], opponentForks: [] } : found;
}

export function analyse(position: Position): Analysis {
  const { board, order } = position;
  const rules = { ...position.rules, budget: BUDGET };
  const inspection = unlessLimited(() => inspect(board, rules));
  if (!inspection) return {};
  if (!inspection.reachable)
    return { inspection, repairs: unlessLimited(() => repair(board, rules, { limit: MOST_REPAIRS })) };
  const game =
    unlessLimited(
      () => gameAlong(position, rules, order) ?? gameAlong(position, rules, findMoves(board, rules) ?? []),
    ) ?? unlessLimited(() => new Game(rules, board));
  const analysis: Analysis = {
    inspection,
    game,
    orders: unlessLimited(() => countMoveOrders(board, rules)),
    lineCounts: unlessLimited(() => [countLines(rules), countLines(rules, { upToSymmetry: true })]),
  };
  if (!game?.toMove) return analysis;
  // A game's own rules name its starter, also where the page's leave that open.
  const settled = game.toJSON().rules;
  if (!rules.misere) analysis.threats = unlessLimited(() => threatsIn(game, settled));
  if (rules.renju) analysis.forbidden = unlessLimited(() => forbiddenMoves(board, settled));
  return analysis;
}
