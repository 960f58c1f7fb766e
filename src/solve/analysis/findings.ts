// What an analysis is sure of, and how that and an engine's estimates make one ranking of the moves.
import type { Mark } from '../../board/board.js';
import { type Ending, meritOf } from '../moves/ending.js';
import type { Estimate } from '../roles/engine.js';

/** An ending that is proved. */
export interface Result extends Ending {
  /** If not, `end` is only an upper bound. */
  readonly isExact: boolean;
}

/** How the game ends after a move. */
export interface Finding extends Result {
  /** It starts with the move. */
  readonly variation: readonly number[];
}

/** A huge board may have millions of moves with a known ending, so past this many only the best are kept. */
const MOST_SPARE = 4096;

export class Findings {
  /** In the order of discovery, which is that of preference among equal wins and draws. */
  private readonly byMove = new Map<number, Finding>();
  /** Set once it is known that no move does better for the mover. */
  private ceiling: Ending | undefined;
  private readonly naturalPlaces: Map<number, number>;
  private inOrder: Finding[] | undefined;
  changes = 0;
  /** Whether a finding was dropped for lack of room, so that a move with none may have had one. */
  hasForgotten = false;

  constructor(
    private readonly mover: Mark,
    private readonly top: number,
    naturalMoves: readonly number[],
  ) {
    this.naturalPlaces = new Map(naturalMoves.map((move, place) => [move, place]));
  }

  get count(): number {
    return this.byMove.size;
  }

  /** How the game ends from the position itself, if that is proved. */
  get result(): Result | undefined {
    const { ceiling, mover } = this;
    const [best] = this.sorted();
    if (!ceiling)
      return best?.winner === mover ? { winner: mover, end: best.end, isExact: false } : undefined;
    return { ...ceiling, isExact: best?.isExact === true && meritOf(best, mover) === this.bestMerit };
  }

  /** Takes in that no move does better than this. */
  lowerCeiling({ winner, end }: Ending): void {
    if (meritOf({ winner, end }, this.mover) >= this.bestMerit) return;
    this.ceiling = { winner, end };
    this.inOrder = undefined;
  }

  of(move: number): Finding | undefined {
    return this.byMove.get(move);
  }

  /** Keeps whichever says more, of this and what was known of the move. */
  add(finding: Finding): void {
    const [move] = finding.variation;
    const known = this.byMove.get(move);
    if (known && !finding.isExact && (known.isExact || known.end <= finding.end)) return;
    this.byMove.set(move, finding);
    this.inOrder = undefined;
    this.changes++;
    if (this.byMove.size < 2 * (this.top + MOST_SPARE)) return;
    this.hasForgotten = true;
    for (const { variation } of this.sorted().slice(this.top + MOST_SPARE)) this.byMove.delete(variation[0]);
    this.inOrder = undefined;
  }

  /** Best first. Of equals the exact ones come first, and of equal losses those that a person would try. */
  sorted(): readonly Finding[] {
    this.inOrder ??= [...this.byMove.values()].sort(
      (a, b) =>
        this.meritOf(b) - this.meritOf(a) ||
        Number(b.isExact) - Number(a.isExact) ||
        (this.meritOf(a) < 0 ? this.naturalPlace(a) - this.naturalPlace(b) : 0),
    );
    return this.inOrder;
  }

  /** The `top` best moves. A sure win comes before any estimate, and a sure loss after. */
  rank(estimates: readonly Estimate[]): (Finding | Estimate)[] {
    const best = this.bestMerit;
    const open = best < 0 ? [] : estimates.filter(({ move }) => !this.byMove.has(move));
    const capped = open.map((estimate) => ({ ...estimate, score: Math.min(estimate.score, best) }));
    const merit = (one: Finding | Estimate): number => ('score' in one ? one.score : this.meritOf(one));
    return [...this.sorted(), ...capped].sort((a, b) => merit(b) - merit(a)).slice(0, this.top);
  }

  private get bestMerit(): number {
    return this.ceiling ? meritOf(this.ceiling, this.mover) : Infinity;
  }

  /** A bound that is too kind counts only as the ceiling. */
  private meritOf(finding: Finding): number {
    return Math.min(this.bestMerit, meritOf(finding, this.mover));
  }

  private naturalPlace({ variation }: Finding): number {
    return this.naturalPlaces.get(variation[0]) ?? this.naturalPlaces.size;
  }
}
