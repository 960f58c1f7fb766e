// What the rest of an opening is worth to the player who holds X, by minimax over its steps.
import type { Step } from '../../openings/opening-rules.js';

/** The ways of going on, each as all of its steps. They share their steps up to a choice among kinds. */
export type Paths = readonly (readonly Step[])[];

/** X's expected result if X has to play the move of this rank, counted from 1. Rank 1 is ordinary play. */
export type Ladder = (rank: number) => number;

/** The edge of the player who takes a colour, since nobody can make a position quite even. */
const CHOOSERS_EDGE = 0.03;
/** No bot declares more offers than this, as each one thins out its search. */
const MOST_DECLARED = 8;

export function signOf({ by }: Step): number {
  return by === 'X' ? 1 : -1;
}

/** What is left of the paths that begin with this kind of step. */
export function after(paths: Paths, kind: Step['kind']): Paths {
  return paths.filter(([step]) => step?.kind === kind).map((path) => path.slice(1));
}

export function countsOf({ most = Infinity }: Step): number[] {
  return Array.from({ length: Math.min(most, MOST_DECLARED) }, (_, place) => place + 1);
}

export class Worth {
  /** `moverSign` is that of the colour of the next stone. */
  constructor(
    private readonly ladder: Ladder,
    private readonly moverSign: number,
  ) {}

  /** `stones` have been placed on the way here, which the ladder has not seen. */
  of(paths: Paths, declared: number, stones = 0): number {
    const steps = paths.flatMap(([step]) => step ?? []);
    if (steps.length === 0) return this.ladder(1);
    const sign = signOf(steps[0]);
    return sign * Math.max(...steps.map((step) => sign * this.ofStep(step, paths, declared, stones)));
  }

  ofStep(step: Step, paths: Paths, declared: number, stones = 0): number {
    const rest = after(paths, step.kind);
    const sign = signOf(step);
    switch (step.kind) {
      case 'offer':
        return this.ladder(step.count ?? declared);
      case 'declare':
        return sign * Math.max(...countsOf(step).map((count) => sign * this.of(rest, count, stones)));
      case 'take':
        if (stones > 0) return sign * this.edgeAfter(stones, rest);
        return sign * Math.max(...this.ofKeepingAndSwapping(step, rest, declared));
      default:
        return this.of(rest, declared, stones + 1);
    }
  }

  /** Both are for the player who takes a colour. */
  ofKeepingAndSwapping(take: Step, rest: Paths, declared: number): [number, number] {
    const ifSwapped = rest.filter(([step]) => !step?.unlessSwapped);
    return [signOf(take) * this.of(rest, declared), -signOf(take) * this.of(ifSwapped, declared)];
  }

  /** Whoever places the stones makes the game even. A last stone can throw a lead away, but cannot make one up. */
  private edgeAfter(stones: number, rest: Paths): number {
    const isLastStone = stones === 1 && rest.every((path) => path.length === 0);
    return Math.max(CHOOSERS_EDGE, isLastStone ? -this.moverSign * this.ladder(1) : 0);
  }
}

/** The lowest rank that a question about worth depends on, or 0 if it needs no search. */
export function rankNeededBy(question: (worth: Worth) => unknown): number {
  let needed = 0;
  const ladder: Ladder = (rank) => {
    needed = Math.max(needed, rank);
    return 0;
  };
  question(new Worth(ladder, 1));
  return needed;
}
