import { optionalShape } from '../geometry/shape.js';
import { badRules, checkKeys, wholeNumber } from '../options.js';
import { quote } from '../text.js';
import { bytesOf } from './bytes.js';
import { LineSplitter, textOf } from './decode.js';
import { readerFor } from './detect.js';
import { Marks } from './marks.js';
import { FileError } from './reader.js';
import { type FileRecord, formats, type ReadOptions, type Source } from './record.js';
import { sampling } from './sample.js';

function checkChoice(value: unknown, name: string, choices: readonly unknown[]): void {
  if (value !== undefined && !choices.includes(value))
    throw badRules(`${name} must be one of ${choices.join(', ')}, not ${quote(value)}`);
}

function checkOptions(options: ReadOptions): ReadOptions {
  checkKeys(options, 'options', ['format', 'shape', 'symbols', 'columns', 'order', 'columnBase']);
  const { format, columns, order, columnBase } = options;
  checkChoice(format, 'format', formats);
  checkChoice(order, 'order', ['rows', 'columns']);
  checkChoice(columnBase, 'columnBase', [0, 1]);
  if (columns !== undefined)
    wholeNumber(columns?.[1], 'the last of columns', wholeNumber(columns?.[0], 'the first of columns'));
  return { ...options, shape: optionalShape(options.shape) };
}

/** The records of each piece of the file together, for callers that judge them in batches. */
export async function* readRecordBatches(source: Source, given: ReadOptions): AsyncGenerator<FileRecord[]> {
  const options = checkOptions(given);
  const records: FileRecord[] = [];
  const context = {
    options,
    marks: new Marks(options.symbols),
    emit: (record: FileRecord) => records.push(record),
  };
  const splitter = new LineSplitter(sampling((sample) => readerFor(sample, context)));
  try {
    for await (const text of textOf(await bytesOf(source))) {
      splitter.push(text);
      if (records.length > 0) yield records.splice(0);
    }
    splitter.end();
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    records.push({ line: error.line ?? splitter.number, error: error.message });
  }
  if (records.length > 0) yield records;
}

/**
 * Reads the boards and games in a file, as it streams. A fault in the file is a record with an `error`, not a throw.
 * @throws KinarowError for bad options; and whatever the source itself throws.
 */
export async function* readRecords(
  source: Source,
  options: ReadOptions = {},
): AsyncIterableIterator<FileRecord> {
  for await (const records of readRecordBatches(source, options)) yield* records;
}
