// Chooses the fastest search that supports a game. All of them give the same answers.
import type { Position } from '../play/position.js';
import { Bitboards } from './bitboards.js';
import { Search } from './search.js';
import { ThreatSearch } from './threat-search.js';
import type { Prover } from './value.js';

/** The choice among those in TypeScript. */
export function searchOf(position: Position): Search {
  return ThreatSearch.supports(position) ? new ThreatSearch(position) : new Search(position);
}

export function proverOf(position: Position): Prover {
  return Bitboards.of(position) ?? searchOf(position);
}
