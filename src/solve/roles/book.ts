import type { Position } from '../../play/position.js';
import type { Ending } from '../moves/ending.js';

/** Endings under perfect play that take no search. */
export interface Book {
  /** Undefined if the book lacks the position. */
  endingOf(position: Position): Ending | undefined;
  /** By legal move. Undefined unless the book has them all. */
  endingsAfter(position: Position): Map<number, Ending> | undefined;
}
