// Move orders without gravity. The players do not hinder each other, so each one's marks may come in any order
// that keeps the winning mark last and, under exact k, builds each cluster of long runs legally.
import { factorial } from '../arithmetic.js';
import { EMPTY, X } from '../board/board.js';
import { KeySet } from '../key-set.js';
import { moverAt } from '../rules/turns.js';
import { Cluster } from './cluster.js';
import type { LongRuns } from './long-runs.js';
import { type Ending, NO_CELL, type Position } from './position.js';
import { countSolutions, solve } from './search.js';

/** Pays for a mark's share of a factorial. */
const STEPS_A_FACTOR = 4;

type Fraction = readonly [numerator: bigint, denominator: bigint];

export class FreeOrders {
  private readonly clusters: number[][];
  private readonly placeOf: Int32Array;
  /** The lifting order of each cluster that does not hold the winning mark, or null if it has none. */
  private readonly trails = new Map<number[], number[] | null>();
  private readonly shares = new Map<number[], Fraction>();

  constructor(
    private readonly position: Position,
    private readonly longRuns: LongRuns | undefined,
  ) {
    this.clusters = longRuns?.clusters() ?? [];
    this.placeOf = new Int32Array(longRuns?.cells.length ?? 0);
  }

  /**
   * Applies `work` to every cluster, with the winning mark already lifted from its own. The others' results are
   * the same for every winning mark, and are kept in `known`. Null as soon as one result is.
   */
  private forClusters<Result>(
    last: number,
    known: Map<number[], Result | null>,
    work: (cluster: Cluster) => Result | null,
  ): Result[] | null {
    const { longRuns, position } = this;
    if (!longRuns) return [];
    const lastMark = longRuns.markAt(last);
    const results: Result[] = [];
    for (const marks of this.clusters) {
      position.budget.spend(1 + (marks.length >> 3));
      const place = lastMark === undefined ? -1 : marks.indexOf(lastMark);
      let result = place < 0 ? known.get(marks) : undefined;
      if (result === undefined) {
        const cluster = new Cluster(longRuns, marks, this.placeOf, position.ruleset.directions.length);
        if (place >= 0 && longRuns.exposesLine(marks[place])) return null;
        if (place >= 0) cluster.take(place);
        result = work(cluster);
        if (place < 0) known.set(marks, result);
      }
      if (result === null) return null;
      results.push(result);
    }
    return results;
  }

  private liftingOrders(last: number): number[][] | null {
    return this.forClusters(last, this.trails, (cluster) =>
      solve(cluster, new KeySet(cluster.words), this.position.budget) ? cluster.trail : null,
    );
  }

  exists({ last }: Ending): boolean {
    return this.liftingOrders(last) !== null;
  }

  find({ starter, last }: Ending): number[] | null {
    const { ruleset, cells, x, o } = this.position;
    const trails = this.liftingOrders(last);
    if (!trails) return null;
    // Each player's marks, last played first.
    const xs: number[] = [];
    const os: number[] = [];
    const add = (cell: number): number => (cells[cell] === X ? xs : os).push(cell);
    if (last !== NO_CELL) add(last);
    for (const mark of trails.flat()) {
      const cell = (this.longRuns as LongRuns).cells[mark];
      if (cell !== last) add(cell);
    }
    for (let cell = cells.length - 1; cell >= 0; cell--) {
      if (cells[cell] !== EMPTY && cell !== last && this.longRuns?.markAt(cell) === undefined) add(cell);
    }
    return Array.from(
      { length: x + o },
      (_, ply) => (moverAt(ruleset, starter, ply + 1) === X ? xs : os).pop() as number,
    );
  }

  /** The share of all orders of the marks still in a cluster that are legal. */
  private legalShare(cluster: Cluster): Fraction {
    const size = cluster.marks.length;
    const bound = size - cluster.trail.length;
    const tally = { states: new KeySet(cluster.words), counts: [] };
    const orders = countSolutions(cluster, tally, this.position.budget, size * Math.log2(size));
    return [orders, factorial(bound)];
  }

  count(endings: readonly Ending[]): bigint {
    const { x, o, cells, budget } = this.position;
    if (endings.length === 0) return 0n;
    budget.spend((x + o) * STEPS_A_FACTOR);
    let [numerator, denominator] = [0n, 1n];
    for (const { last } of endings) {
      const shares = this.forClusters(last, this.shares, (cluster) => this.legalShare(cluster));
      if (!shares) continue;
      const [legal, all] = multiply(shares);
      [numerator, denominator] =
        all === denominator
          ? [numerator + legal, all]
          : [numerator * all + legal * denominator, denominator * all];
    }
    const winner = endings[0].last === NO_CELL ? EMPTY : cells[endings[0].last];
    return (factorial(x - (winner & 1)) * factorial(o - (winner >> 1)) * numerator) / denominator;
  }
}

function multiply(fractions: readonly Fraction[]): Fraction {
  if (fractions.length <= 1) return fractions[0] ?? [1n, 1n];
  const half = fractions.length >> 1;
  const [a, b] = [multiply(fractions.slice(0, half)), multiply(fractions.slice(half))];
  return [a[0] * b[0], a[1] * b[1]];
}
