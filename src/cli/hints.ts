// Notices when the records of a file would pass under a slightly different reading.

import { fromColumnOrder } from '../formats/shapes.js';
import { type Shape, sameNumbers, shapeName, sizeOf } from '../geometry/shape.js';
import { presets, type Rules } from '../index.js';
import type { RuleFlags } from './flags.js';
import { Judge, type Judged } from './judge.js';

const MOST_KEPT = 200;
const MOST_KEPT_CELLS = 2 ** 18;
/** A hint is not worth a long search. */
const BUDGET = 50_000;

interface Reading {
  hint: string;
  rules: Rules;
  reread?: (record: Judged) => Judged;
}

function otherReadings(rules: Rules, flags: RuleFlags): Reading[] {
  const shape = rules.shape as Shape;
  const readings: Reading[] = [];
  if (rules.first !== 'either') {
    const first = rules.first === 'O' ? 'X' : 'O';
    readings.push({
      hint: `would pass with ${first} first; try --first ${first}, or --first either`,
      rules: { ...rules, first },
    });
  }
  const withCells =
    (change: (cells: Uint8Array) => Uint8Array, sides: Shape) =>
    (record: Judged): Judged =>
      'board' in record ? { ...record, board: { shape: sides, cells: change(record.board.cells) } } : record;
  if (flags.shape?.length === 2 && shape[0] !== shape[1]) {
    const turned = shape.toReversed();
    readings.push({
      hint: `would pass as ${shapeName(turned)}: the shape looks transposed, as it is rows x columns; try --shape ${shapeName(turned)}`,
      rules: { ...rules, shape: turned },
      reread: withCells((cells) => cells, turned),
    });
  }
  if (rules.gravity) {
    readings.push({
      hint: 'would pass with the cells listed column by column from the bottom; try --order columns',
      rules,
      reread: withCells((cells) => Uint8Array.from(fromColumnOrder(cells, shape)), shape),
    });
  }
  return readings;
}

/** The first records that passed and the first that failed, each standing for all of their kind. */
export class Evidence {
  private readonly kept: [failed: Judged[], passed: Judged[]] = [[], []];
  private readonly totals = [0, 0];
  private readonly room: number;

  constructor(private readonly rules: Rules) {
    this.room = Math.min(MOST_KEPT, Math.floor(MOST_KEPT_CELLS / sizeOf(rules.shape as Shape)));
  }

  add(record: Judged, hasPassed: boolean): void {
    if (this.totals[Number(hasPassed)]++ < this.room) this.kept[Number(hasPassed)].push(record);
  }

  private failuresUnder({ rules, reread = (record) => record }: Reading): number {
    const judge = new Judge({ ...rules, budget: BUDGET });
    const estimates = this.kept.map((records, kind) => {
      const results = records.flatMap((record) => judge.judge([reread(record)]));
      const failed = results.filter((result) => !('reachable' in result && result.reachable));
      return records.length === 0 ? this.totals[kind] : (this.totals[kind] * failed.length) / records.length;
    });
    return estimates[0] + estimates[1];
  }

  hints(flags: RuleFlags): string[] {
    const { rules, totals } = this;
    const subject = totals[0] === 1 ? 'the record that failed' : 'most of the records that failed';
    const better =
      totals[0] > 0
        ? otherReadings(rules, flags).filter((reading) => 2 * this.failuresUnder(reading) < totals[0])
        : [];
    const isConnectFourSized =
      rules.k === undefined && sameNumbers(rules.shape as Shape, presets.connectFour.shape);
    return [
      ...better.map(({ hint }) => `${subject} ${hint}`),
      ...(isConnectFourSized
        ? ['6x7 is the size of Connect Four; for its rules, add --game connect-four']
        : []),
    ];
  }
}
