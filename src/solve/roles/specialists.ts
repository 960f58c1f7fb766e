import type { Position } from '../../play/position.js';
import type { Ruleset } from '../../rules/ruleset.js';
import type { Book } from './book.js';
import type { Engine } from './engine.js';
import type { ThreatProver } from './threat-prover.js';

/** An engine and a search by threats that are made for one kind of game. */
export interface Expert {
  knows(ruleset: Ruleset): boolean;
  /** An engine that `recalls` may start from what the last one found, so its moves cannot be repeated. */
  engine(position: Position, recalls: boolean): Engine;
  threats(position: Position): ThreatProver;
}

/** What an entry has beyond the searches for any game. */
export interface Specialists {
  book?: Book;
  expert?: Expert;
}
