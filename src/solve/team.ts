// The one place that chooses, for a position, who searches it and how they share the time.
import type { Position } from '../play/position.js';
import { BOOK_PLIES, isConnectFour } from './book/connect-four.js';
import { Indifference } from './judgement/indifference.js';
import { Lookahead } from './judgement/lookahead.js';
import { Bitboards } from './proof/bitboards.js';
import { GeneralSearch } from './proof/search.js';
import { WindowSearch } from './proof/window-search.js';
import type { Book } from './roles/book.js';
import type { Engine } from './roles/engine.js';
import type { Prover } from './roles/prover.js';
import type { ThreatProver } from './roles/threat-prover.js';
import { SPECIALISTS } from './specialists.js';
import type { Meter } from './tasks/meter.js';

/** Where each stage of a move ends, as a share of the work or the time. What one leaves over goes to the next. */
export interface Stages {
  proof: number;
  threats: number;
  judgement: number;
}

/** How an analysis, whose searches take turns, shares its work. */
export interface Shares {
  proof: number;
  threats: number;
  judgement: number;
}

/** The searches are made only when they are asked for, as each takes memory. */
export interface Team {
  readonly book: Book | undefined;
  /** Whether the winner is always within reach of a proof, which so needs no budget. */
  readonly isSolved: boolean;
  /** The fastest exact search for the game, on a position of its own. All of them give the same answers. */
  prover(meter: Meter): Prover;
  /** Undefined where no search by threats knows the game. */
  readonly threats: (() => ThreatProver) | undefined;
  engine(recalls?: boolean): Engine;
  readonly stages: Stages;
  readonly shares: Shares;
}

export const PLAIN_STAGES: Stages = { proof: 0.5, threats: 0.6, judgement: 0.9 };
const PLAIN_SHARES: Shares = { proof: 3, threats: 0, judgement: 1 };
/** Where an expert knows the game, the exact search has little to add. */
const EXPERT_STAGES: Stages = { proof: 0.01, threats: 0.05, judgement: 0.99 };
const EXPERT_SHARES: Shares = { proof: 1, threats: 5, judgement: 4 };
/** With this few cells left, the exact search is worth its usual share of a move beside an expert too. */
const ENDGAME_CELLS = 24;

export function teamFor(position: Position): Team {
  const { ruleset, plies } = position;
  const { book } = SPECIALISTS;
  const expert = SPECIALISTS.expert?.knows(ruleset) ? SPECIALISTS.expert : undefined;
  return {
    book,
    isSolved: isConnectFour(ruleset) && (plies >= BOOK_PLIES || book?.endingOf(position) !== undefined),
    prover: (meter) => proverOf(position.clone(), meter),
    threats: expert && (() => expert.threats(position)),
    engine: (recalls = false) => expert?.engine(position, recalls) ?? generalEngineOf(position),
    stages: expert && ruleset.size - plies > ENDGAME_CELLS ? EXPERT_STAGES : PLAIN_STAGES,
    shares: expert ? EXPERT_SHARES : PLAIN_SHARES,
  };
}

function proverOf(position: Position, meter: Meter): Prover {
  if (Bitboards.supports(position)) return new Bitboards(position, meter);
  if (WindowSearch.supports(position)) return new WindowSearch(position, meter);
  return new GeneralSearch(position, meter);
}

function generalEngineOf(position: Position): Engine {
  return WindowSearch.supports(position) ? new Lookahead(position) : new Indifference();
}
