// Move orders without gravity. The players do not hinder each other, so each one's marks may come in any order
// that keeps the winning mark last and, under exact k, builds each cluster of long runs legally.
import { KeySet } from '../key-set.js';
import { Backtracking } from './backtracking.js';
import { Cluster } from './cluster.js';
import { LongRuns } from './long-runs.js';
import type { Orders, Task } from './task.js';

export class FreeOrders implements Orders {
  readonly longRuns: LongRuns | undefined;
  private readonly clusters: number[][];
  // These are made only if there is a cluster. The map has an order, or null, for each that lacks the winning mark.
  private placeOf: Int32Array | undefined;
  private trails: Map<number[], number[] | null> | undefined;

  constructor(readonly task: Task) {
    const { deadRuns, ruleset, budget } = task;
    this.longRuns = deadRuns.length > 0 ? new LongRuns(deadRuns, ruleset.k, budget) : undefined;
    this.clusters = this.longRuns?.clusters() ?? [];
  }

  /**
   * Applies `work` to every cluster, with the winning mark already lifted from its own. The others' results are
   * the same for every winning mark, and are kept in `known`. Null as soon as one result is.
   */
  forClusters<Result>(
    last: number,
    known: Map<number[], Result | null>,
    work: (cluster: Cluster) => Result | null,
  ): Result[] | null {
    const { longRuns, task } = this;
    if (!longRuns) return [];
    this.placeOf ??= new Int32Array(longRuns.cells.length);
    const lastMark = longRuns.markAt(last);
    const results: Result[] = [];
    for (const marks of this.clusters) {
      task.budget.spend(1 + (marks.length >> 3));
      const place = lastMark === undefined ? -1 : marks.indexOf(lastMark);
      let result = place < 0 ? known.get(marks) : undefined;
      if (result === undefined) {
        const cluster = new Cluster(longRuns, marks, this.placeOf, task.ruleset.directions.length);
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

  /** For each cluster, its marks in an order in which they can be taken back. */
  liftingOrders(last: number): number[][] | null {
    if (!this.longRuns) return [];
    this.trails ??= new Map();
    return this.forClusters(last, this.trails, (cluster) =>
      new Backtracking(cluster, new KeySet(cluster.words), this.task.budget).run() ? cluster.trail : null,
    );
  }

  exists(last: number): boolean {
    return this.liftingOrders(last) !== null;
  }
}
