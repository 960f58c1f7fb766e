// What an analysis is sure of, and how that and an engine's estimates make one ranking of the moves.
import type { Mark } from '../board/board.js';
import { type Ending, meritOf } from './moves/ending.js';
import type { Estimate } from './roles/engine.js';

/** How the game ends after a move. */
export interface Finding extends Ending {
  /** If not, `end` is only an upper bound. */
  readonly isExact: boolean;
  /** It starts with the move. */
  readonly variation: readonly number[];
}

/** A huge board may have millions of moves with a known ending, so past this many only the best are kept. */
const MOST_SPARE = 4096;

export class Findings {
  /** In the order of discovery, which is that of preference among equals. */
  private readonly byMove = new Map<number, Finding>();
  /** Set once it is known that no move does better for the mover. */
  ceiling: Ending | undefined;
  changes = 0;
  /** Whether a finding was dropped for lack of room, so that a move with none may have had one. */
  hasForgotten = false;

  constructor(
    private readonly mover: Mark,
    private readonly top: number,
  ) {}

  of(move: number): Finding | undefined {
    return this.byMove.get(move);
  }

  /** Keeps whichever says more, of this and what was known of the move. */
  add(finding: Finding): void {
    const [move] = finding.variation;
    const known = this.byMove.get(move);
    if (known && !finding.isExact && (known.isExact || known.end <= finding.end)) return;
    this.byMove.set(move, finding);
    this.changes++;
    if (this.byMove.size < 2 * (this.top + MOST_SPARE)) return;
    this.hasForgotten = true;
    for (const { variation } of this.sorted().slice(this.top + MOST_SPARE)) this.byMove.delete(variation[0]);
  }

  /** Best first, and of equals the exact ones first. A bound that is too kind counts only as the ceiling. */
  sorted(): Finding[] {
    const { mover, ceiling } = this;
    const best = ceiling ? meritOf(ceiling, mover) : Infinity;
    const merit = (finding: Finding): number => Math.min(best, meritOf(finding, mover));
    return [...this.byMove.values()].sort(
      (a, b) => merit(b) - merit(a) || Number(b.isExact) - Number(a.isExact),
    );
  }

  /** The `top` best moves. A sure win comes before any estimate, and a sure loss after. */
  rank(estimates: readonly Estimate[]): (Finding | Estimate)[] {
    const { mover, ceiling } = this;
    const best = ceiling ? meritOf(ceiling, mover) : Infinity;
    const open = best < 0 ? [] : estimates.filter(({ move }) => !this.byMove.has(move));
    const capped = open.map((estimate) => ({ ...estimate, score: Math.min(estimate.score, best) }));
    const merit = (one: Finding | Estimate): number =>
      'score' in one ? one.score : Math.min(best, meritOf(one, mover));
    return [...this.sorted(), ...capped].sort((a, b) => merit(b) - merit(a)).slice(0, this.top);
  }
}
