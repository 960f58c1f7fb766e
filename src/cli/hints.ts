// Notices when the records of a file would pass under a slightly different reading.
import { boardOfRun } from '../formats/read.js';
import type { BoardRun } from '../formats/reader.js';
import { type Shape, sameNumbers, shapeName, sizeOf } from '../geometry/shape.js';
import { type CellOrder, parseBoard, presets, type Rules, verdicts } from '../index.js';
import { readRules } from '../rules/rules.js';
import type { FileFlags } from './flags.js';
import { Judge, type Judged, type Judgement, PASSES } from './judge.js';
import { attempt } from './wording.js';

const MOST_KEPT = 200;
const MOST_KEPT_CELLS = 2 ** 18;
/** A hint is not worth a long search. */
const BUDGET = 50_000;

interface Alternative {
  hint: string;
  rules: Rules;
  order?: CellOrder;
}

function alternativesTo(rules: Rules, flags: FileFlags): Alternative[] {
  const shape = rules.shape as Shape;
  const first = rules.first === 'O' ? 'X' : 'O';
  const turned = shapeName(shape.toReversed());
  const alternatives: Alternative[] = [];
  const offer = (hint: string, change: Rules, order?: CellOrder): unknown =>
    alternatives.push({ hint, rules: { ...rules, ...change }, order });
  if (readRules(rules).first !== 'either')
    offer(`with ${first} first; try --first ${first}, or --first either`, { first });
  if (flags.shape?.length === 2 && shape[0] !== shape[1])
    offer(`as ${turned}: the shape looks transposed; try --shape ${turned}`, { shape: shape.toReversed() });
  if (rules.gravity && flags.order === undefined) {
    offer('with the rows listed from the bottom; try --order rows-up', {}, 'rows-up');
    offer('with the cells listed column by column from the bottom; try --order columns', {}, 'columns');
  }
  if (!rules.exact && !rules.renju && (rules.k ?? 5) === 5 && Math.max(...shape) > 5)
    offer('if only exactly five in a row won; try --exact', { exact: true });
  return alternatives;
}

/** The first records that passed and the first that failed, each standing for all of their kind. */
export class Evidence {
  private readonly kept: [failed: Judged[], passed: Judged[]] = [[], []];
  private readonly totals = [0, 0];
  private readonly room: number;
  private offBoard = 0;

  constructor(private readonly rules: Rules) {
    this.room = Math.min(MOST_KEPT, Math.floor(MOST_KEPT_CELLS / sizeOf(rules.shape as Shape)));
  }

  add(record: Judged, { reachable: hasPassed, problem }: Pick<Judgement, 'reachable' | 'problem'>): void {
    if (hasPassed === null) return;
    if (problem === 'off-board') this.offBoard++;
    const isShort = 'board' in record || record.moves.length <= sizeOf(this.rules.shape as Shape) + MOST_KEPT;
    if (this.totals[Number(hasPassed)]++ < this.room && isShort) this.kept[Number(hasPassed)].push(record);
  }

  addRun(run: BoardRun, codes: Uint8Array): void {
    const { kept, totals, room } = this;
    const [firstFailure, undecided] = [PASSES.length, verdicts.indexOf('undecided')];
    for (let n = 0; n < codes.length; n++) {
      const kind = codes[n] < firstFailure ? 1 : 0;
      if (codes[n] !== undecided && totals[kind]++ < room) kept[kind].push(boardOfRun(run, n));
    }
  }

  private failuresUnder({ rules, order }: Alternative): number {
    const judge = new Judge({ ...rules, budget: BUDGET });
    const passes = (record: Judged): boolean => {
      const result = attempt(() => {
        const board = 'board' in record && parseBoard(record.board.cells, { shape: rules.shape, order });
        return judge.judge([board ? { ...record, board } : record])[0];
      });
      return 'reachable' in result && result.reachable === true;
    };
    const estimates = this.kept.map((records, kind) => {
      const failed = records.filter((record) => !passes(record));
      return records.length === 0 ? this.totals[kind] : (this.totals[kind] * failed.length) / records.length;
    });
    return estimates[0] + estimates[1];
  }

  hints(flags: FileFlags): string[] {
    const { rules, totals } = this;
    const subject = totals[0] === 1 ? 'the record that failed' : 'most of the records that failed';
    const hints = alternativesTo(rules, flags)
      .filter((other) => totals[0] > 0 && 2 * this.failuresUnder(other) < totals[0])
      .map(({ hint }) => `Hint: ${subject} would pass ${hint}`);
    if (2 * this.offBoard > totals[0] && !flags.shape && !flags.game)
      hints.push(`Hint: ${subject} went off the board; for a larger one, give --shape`);
    if (rules.k === undefined && sameNumbers(rules.shape as Shape, presets.connectFour.shape))
      hints.push('Hint: 6x7 is the size of Connect Four; for its rules, add --game connect-four');
    return hints;
  }
}
