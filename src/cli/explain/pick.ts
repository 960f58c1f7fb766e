// Finds the one record that `explain` is asked about.
import { describe } from '../../formats/describe.js';
import type { FileSample } from '../../formats/reader.js';
import type { ErrorRecord, ReadOptions } from '../../formats/record.js';
import { withoutRuns } from '../../formats/runs.js';
import { statsOf } from '../files.js';
import { NO_LINE, placeOf, type ReadableRecord, readInput, STANDARD_INPUT } from '../steps/read.js';

export interface Picked {
  name: string;
  record: ReadableRecord | ErrorRecord;
  /** For standard error: how the file was read, warnings and hints. */
  remarks: string[];
  sample?: FileSample;
}

/** The record that starts on the wanted line, or else the first. */
export async function pickRecord(input: string, options: ReadOptions, wantedLine?: number): Promise<Picked> {
  let remarks: string[] = [];
  let first: Picked | undefined;
  let sample: FileSample | undefined;
  for await (const part of readInput(input, options)) {
    const { name, items } = part;
    sample = part.sample ?? sample;
    for (const item of withoutRuns(items)) {
      if (first) {
        // All that is left to learn is whether there is another.
        if ('layout' in item || 'warning' in item) continue;
        first.remarks.push(`Hint: ${input} has more records; choose one with --line, or use kinarow check`);
        return first;
      }
      if ('layout' in item) {
        remarks = [`Read as: ${describe(item.layout, options)}`];
      } else if ('warning' in item) {
        const isRelevant = wantedLine === undefined || item.line === wantedLine;
        if (isRelevant) remarks.push(`${placeOf(name, item.line)}: warning: ${item.warning}`);
      } else if (wantedLine === undefined) {
        first = { name, record: item, remarks, sample };
      } else if (item.line === wantedLine || item.isFatal) {
        return { name, record: item, remarks, sample };
      }
    }
  }
  const error = wantedLine === undefined ? 'no records found' : `no record starts on line ${wantedLine}`;
  return first ?? { name: input, record: { line: NO_LINE, error }, remarks: [] };
}

/** The same, with each `?` among the cells read as an unseen cell. */
export async function pickWithUnseen(
  input: string,
  options: ReadOptions,
  wantedLine?: number,
): Promise<Picked> {
  const withUnseen = { ...options, unseen: true };
  const picked = await pickRecord(input, withUnseen, wantedLine);
  if (!('error' in picked.record)) return picked;

  // A column of unknown labels can spoil that reading, so try the plain one. A pipe cannot be read again.
  const isPipe = input === STANDARD_INPUT || statsOf(input)?.isFIFO();
  if (isPipe) return picked;
  const plain = await pickRecord(input, options, wantedLine);
  return 'error' in plain.record ? picked : plain;
}
