// What the solver asks of judgement. Nothing that an engine says is a proof.
import type { Position } from '../../play/position.js';
import type { Thinker } from './thinker.js';

/** A move as an engine sees it. */
export interface Estimate {
  /** A cell's index. */
  move: number;
  /** The mover's expected result, strictly between -1 and 1. */
  score: number;
  /** The expected play, starting with `move`. */
  variation: number[];
}

/** What an engine is to look at. */
export interface Assignment {
  /** The legal moves that it may choose from. Of equal ones it prefers the earlier. */
  moves: readonly number[];
  /** How many of the best moves need a score of their own. */
  top: number;
  /** The most plies to look ahead. */
  depth: number;
}

/** Iterative deepening from one position. */
export interface Engine extends Thinker {
  /** Best first. It holds the `top` best from the moment of `assign`. */
  readonly estimates: readonly Estimate[];
  /** The plies of the last whole iteration, or 0. */
  readonly depth: number;
  /** The share of a move's allowance after which more thought would seldom change the best move. Default: 1. */
  readonly shareWanted?: number;
  /** Starts deepening again, with the table kept. */
  assign(assignment: Assignment): void;
  /** Goes to another position of the same game, with the table kept. It then needs an assignment. */
  moveTo(position: Position): void;
}
