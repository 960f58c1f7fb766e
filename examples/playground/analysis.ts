// Everything that the library says about a position.
import {
  type Cell,
  countMoveOrders,
  findMoves,
  type Inspection,
  inspect,
  KinarowError,
  type Threats,
  threats,
} from 'kinarow';
import type { Position } from './position.js';

/** A part is undefined if it took too long, or has no answer. */
export interface Analysis {
  inspection: Inspection | undefined;
  moves: Cell[] | undefined;
  orders: bigint | undefined;
  threats: Threats | undefined;
}

/** Keeps a click from holding the page for more than a moment. */
const BUDGET = 1_000_000;

export function analyse({ board, rules }: Position): Analysis {
  function ask<Answer>(
    question: (board: Position['board'], rules: Position['rules']) => Answer,
  ): Answer | undefined {
    try {
      return question(board, { ...rules, budget: BUDGET });
    } catch (error) {
      if (error instanceof KinarowError && error.code === 'limit') return undefined;
      throw error;
    }
  }
  const inspection = ask(inspect);
  const { reachable, toMove } = inspection ?? {};
  return {
    inspection,
    moves: (reachable && ask(findMoves)) || undefined,
    orders: reachable ? ask(countMoveOrders) : undefined,
    threats: toMove === 'X' || toMove === 'O' ? ask(threats) : undefined,
  };
}
