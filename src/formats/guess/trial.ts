// Tries a guess out on the sample. Where most records fail, the guess is more likely wrong than the file, and the few
// that pass may be misread.
import { describe } from '../describe.js';
import { noRecords, unclear } from '../fault.js';
import type { GridLayout, TableLayout } from '../layout.js';
import type { Context, Given } from '../reader.js';
import type { ErrorRecord, ReadOptions } from '../record.js';
import { rowReader } from '../row-reader.js';
import { isProse, type Sample } from './sample.js';

/** With fewer records, each error speaks for itself. */
const FEWEST_TO_JUDGE_BY = 3;

interface Tally {
  passed: number;
  failures: ErrorRecord[];
}

/** A fatal error, such as a wrong count, is the file's and says nothing of the layout. */
function tallyOf(layout: TableLayout | GridLayout, sample: Sample, given: Given): Tally {
  const tally: Tally = { passed: 0, failures: [] };
  const emit: Context['emit'] = (item) => {
    if ('board' in item || 'moves' in item) tally.passed++;
    else if ('error' in item && !item.isFatal) tally.failures.push(item);
  };
  const reader = rowReader(layout, { ...given, emit });
  for (const { text, number } of sample.lines) reader.line(text, number);
  if (sample.isWhole) reader.end();
  return tally;
}

/** Whether the options leave no doubt of where the records are. */
function isPinned({ columns, field, format }: ReadOptions): boolean {
  return columns !== undefined || field !== undefined || format === 'grid' || format === 'lines';
}

export function checkByTrial(layout: TableLayout | GridLayout, sample: Sample, given: Given): void {
  if (isPinned(given.options)) return;
  const { passed, failures } = tallyOf(layout, sample, given);
  if (failures.length <= passed) return;
  const [first] = failures;
  const header = 'header' in layout ? layout.header : undefined;
  if (passed === 0 && !header && isProse(sample))
    throw noRecords(first.line, sample.lines[first.line - 1].text);

  const total = passed + failures.length;
  if (total < FEWEST_TO_JUDGE_BY) return;
  const reading = describe(layout, given.options);
  const count = `${failures.length} of the first ${total} records fail when read as ${reading}`;
  const summary = `${count}, so none is checked. The first: ${first.error}`;
  throw unclear(summary, first.line, first.option as keyof ReadOptions);
}
