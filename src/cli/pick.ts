// Finds the one record that `explain` is asked about.
import { parseWith } from '../board/parse.js';
import { readPlainly } from '../board/read-plainly.js';
import { describe } from '../formats/describe.js';
import { UNSEEN_PARSER } from '../formats/fields/marks.js';
import { recordsOfRun } from '../formats/read.js';
import type { BoardRun, Item } from '../formats/reader.js';
import type { ErrorRecord, ReadOptions } from '../formats/record.js';
import type { parseBoard } from '../index.js';
import { NO_LINE, placeOf, readInput, statsOf } from './input.js';
import type { Judged } from './judge.js';
import { withFlags } from './wording.js';

export interface Picked {
  name: string;
  record: Judged | ErrorRecord;
  /** For standard error: how the file was read, warnings and hints. */
  remarks: string[];
}

const parseWithUnseen: typeof parseBoard = (input, options = {}) =>
  parseWith((source, shape) => readPlainly(source, shape, true), input, options, true);

/** The record that starts on the wanted line, or else the first. */
export async function pickRecord(argument: string, options: ReadOptions, wanted?: number): Promise<Picked> {
  const remarks: string[] = [];
  let found: Picked | undefined;
  for await (const { name, items } of readInput(argument, options)) {
    for (const record of items.flatMap<Exclude<Item, BoardRun>>((item) =>
      'cells' in item ? [...recordsOfRun(item)] : item,
    )) {
      if ('layout' in record) {
        if (!found) remarks.splice(0, remarks.length, `Read as: ${describe(record.layout, options)}`);
      } else if ('warning' in record) {
        if (!found && (wanted ?? record.line) === record.line)
          remarks.push(`${placeOf(name, record.line)}: warning: ${withFlags(record.warning)}`);
      } else if (found) {
        remarks.push(`Hint: ${argument} has more records; choose one with --line, or use kinarow check`);
        return found;
      } else if (wanted === undefined) found = { name, record, remarks };
      else if (record.line === wanted || record.isFatal) return { name, record, remarks };
    }
  }
  const error = wanted === undefined ? 'no records found' : `no record starts on line ${wanted}`;
  return found ?? { name: argument, record: { line: NO_LINE, error }, remarks: [] };
}

/** The same, with each `?` among the cells read as UNSEEN. */
export const pickWithUnseen: typeof pickRecord = async (argument, options, wanted) => {
  const withUnseen = { ...options, [UNSEEN_PARSER]: parseWithUnseen };
  const picked = await pickRecord(argument, withUnseen, wanted);
  // A column of unknown labels can spoil that reading. A pipe cannot be read again.
  const canReread = argument !== '-' && statsOf(argument)?.isFIFO() !== true;
  if (!('error' in picked.record) || !canReread) return picked;
  const plain = await pickRecord(argument, options, wanted);
  return 'error' in plain.record ? picked : plain;
};
