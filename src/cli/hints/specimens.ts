// Keeps a few of the records that passed and of those that failed, so that other rules can be tried on them.

import { isLegalRecord } from '../../formats/judging.js';
import type { BoardRun, FileSample } from '../../formats/reader.js';
import { boardOfRun } from '../../formats/runs.js';
import { sizeOf } from '../../geometry/shape.js';
import { type Rules, verdicts } from '../../index.js';
import type { ShapedRules } from '../flags/rule-flags.js';
import { isReachableCode, type Ruling } from '../steps/judge.js';
import type { ReadableRecord } from '../steps/read.js';

const MOST_KEPT = 200;
const MOST_KEPT_CELLS = 2 ** 18;
/** A game that runs on further than this past a full board is not worth its memory. */
const MOST_SPARE_MOVES = 200;
const UNDECIDED = verdicts.indexOf('undecided');

/** The first records of a kind, which stand for all of them. */
interface Stratum {
  total: number;
  kept: ReadableRecord[];
}

function estimateFailures({ total, kept }: Stratum, passes: (record: ReadableRecord) => boolean): number {
  if (kept.length === 0) return total;
  const failed = kept.filter((record) => !passes(record));
  return (total * failed.length) / kept.length;
}

export class Specimens {
  /** The games that failed by a move off the board. */
  offBoard = 0;
  /** The start of the first file that has a failure, or else of the last file. */
  sample: FileSample | undefined;
  private readonly passed: Stratum = { total: 0, kept: [] };
  private readonly failed: Stratum = { total: 0, kept: [] };
  /** How many records of each kind may be kept. */
  private readonly room: number;
  private readonly mostMoves: number;

  constructor(readonly rules: ShapedRules) {
    const size = sizeOf(rules.shape);
    this.room = Math.min(MOST_KEPT, Math.floor(MOST_KEPT_CELLS / size));
    this.mostMoves = size + MOST_SPARE_MOVES;
  }

  get failures(): number {
    return this.failed.total;
  }

  get total(): number {
    return this.failed.total + this.passed.total;
  }

  get failedAsBoards(): boolean {
    return this.failed.kept.some((record) => 'board' in record);
  }

  add(
    record: ReadableRecord,
    { reachable, problem }: Pick<Ruling, 'reachable' | 'problem'>,
    sample?: FileSample,
  ): void {
    if (this.failures === 0) this.sample = sample;
    // No other rules or reading are tried for a stone that breaks an opening rule.
    if (reachable === null || problem === 'wrong-square') return;
    if (problem === 'off-board') this.offBoard++;
    const stratum = reachable ? this.passed : this.failed;
    stratum.total++;
    if (stratum.total > this.room) return;
    if ('board' in record || record.moves.length <= this.mostMoves) stratum.kept.push(record);
  }

  addRun(run: BoardRun, codes: Uint8Array, sample?: FileSample): void {
    if (this.failures === 0) this.sample = sample;
    const { passed, failed, room } = this;
    for (let n = 0; n < codes.length; n++) {
      if (codes[n] === UNDECIDED) continue;
      const stratum = isReachableCode(codes[n]) ? passed : failed;
      stratum.total++;
      if (stratum.total <= room) stratum.kept.push(boardOfRun(run, n));
    }
  }

  /** About how many of all the records would fail under other rules. */
  failuresUnder(rules: Rules): number {
    const passes = (record: ReadableRecord): boolean => isLegalRecord(record, rules);
    return estimateFailures(this.failed, passes) + estimateFailures(this.passed, passes);
  }
}
