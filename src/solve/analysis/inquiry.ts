import type { Position } from '../../play/position.js';
import type { Meter } from '../tasks/meter.js';
import type { Findings } from './findings.js';

/** What an analysis is to find out. */
export interface Aim {
  /** How many of the best moves are wanted. */
  top: number;
  /** If given, the search ends once every win within so many plies is known. */
  maxPlies?: number;
  /** If given, the only moves to consider. */
  only?: readonly number[];
  /** Whether a sure result needs its play to the end of the game, which takes a search for each ply. */
  needsVariations: boolean;
}

/** What the searches of one analysis share. */
export interface Inquiry {
  readonly position: Position;
  readonly meter: Meter;
  readonly aim: Aim;
  /** The moves to consider, or on a large board at least `top` of them; the most natural first. */
  readonly moves: readonly number[];
  readonly findings: Findings;
}
