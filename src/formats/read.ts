// From a source to its records: unpack it, guess a layout, and follow that.
import { sizeOf } from '../geometry/shape.js';
import { quote } from '../text.js';
import { peek } from './bytes/pieces.js';
import { checkNotForeign, checkNotForeignArchive, HEAD, isZip, latin1 } from './bytes/signatures.js';
import { type Bytes, bytesOfSource, type Seekable, seekableOf, unpacked } from './bytes/source.js';
import { type Member, membersOf } from './bytes/zip.js';
import { describe } from './describe.js';
import { errorRecord, FileError, unclear } from './fault.js';
import { withoutSpareMarks } from './games/play.js';
import { guessArray } from './guess/array.js';
import { chooseArray, isNpz, type NpyHeaders } from './guess/npz.js';
import { inArray, isNpy, type NpyHeader, nameOfArray, readHeader } from './numpy/header.js';
import { readArray } from './numpy/reader.js';
import { checkOptions } from './options.js';
import { readText } from './read-text.js';
import type { Batch, BoardRun, Given, Item } from './reader.js';
import type { BoardRecord, FileRecord, ReadOptions, Source } from './record.js';

/** A member with more faults than this before its first record is a damaged file, and not a file of something else. */
const MOST_HELD_ITEMS = 1000;

/** Reads a member of a folder or an archive. One that holds no record at all gives a warning in place of errors. */
export async function* asMember(batches: AsyncIterable<Batch>): AsyncGenerator<Batch> {
  const isNoRecord = (item: Item): boolean =>
    'layout' in item || 'warning' in item || ('error' in item && item.reason === 'no-records');
  let held: Item[] | undefined = [];
  for await (const batch of batches) {
    const hasNoRecord = batch.member === undefined && batch.items.every(isNoRecord);
    if (held && hasNoRecord && held.length < MOST_HELD_ITEMS) {
      held = held.concat(batch.items);
      continue;
    }
    if (held?.length) yield { items: held };
    held = undefined;
    yield batch;
  }
  if (!held) return;
  const { line = 1, error = 'no records found' } = held.find((item) => 'error' in item) ?? {};
  yield { items: [{ line, warning: `skipped this file: ${error}` }] };
}

async function headerOfMember(member: Member): Promise<NpyHeader> {
  const pieces = member.pieces();
  try {
    return (await readHeader(pieces)).header;
  } catch (error) {
    throw inArray(member, error);
  } finally {
    await pieces.return(undefined);
  }
}

/** None, unless every member is an array. */
async function headersOfArrays(members: readonly Member[]): Promise<NpyHeaders> {
  const headers = new Map<string, NpyHeader>();
  if (!members.every(({ name }) => name.endsWith('.npy'))) return headers;
  for (const member of members) headers.set(nameOfArray(member), await headerOfMember(member));
  return headers;
}

async function* readNpz(
  members: readonly Member[],
  headers: NpyHeaders,
  given: Given,
): AsyncGenerator<Batch> {
  const name = chooseArray(headers, given.options);
  const ignored = [...headers.keys()].filter((other) => other !== name);
  const member = members.findLast((each) => nameOfArray(each) === name) as Member;
  const pieces = member.pieces();
  try {
    const { header, values } = await readHeader(pieces);
    const layout = guessArray(header, given.options);
    yield* readArray({ ...layout, format: 'npz', name, ignored }, values, given);
  } catch (error) {
    throw inArray(member, error);
  } finally {
    await pieces.return(undefined);
  }
}

async function* readArchive(members: Member[], given: Given, isMember: boolean): AsyncGenerator<Batch> {
  checkNotForeignArchive(members.map(({ name }) => name));
  const headers = await headersOfArrays(members);
  if (isNpz(headers, given.options)) return yield* readNpz(members, headers, given);
  if (isMember)
    throw new FileError('this is an archive inside an archive; unpack the outer one', 1, 'no-records');
  for (const { name, pieces } of members) {
    const batches = asMember(readBytes({ pieces: pieces() }, given, true));
    for await (const { items } of batches) yield { member: name, items };
  }
}

async function* readContent(bytes: Bytes, given: Given, isMember: boolean): AsyncGenerator<Batch> {
  const { format } = given.options;
  const plain = await unpacked(bytes);
  const [head, pieces] = await peek(plain.pieces, HEAD);
  if (isZip(head)) {
    const archive = await seekableOf({ ...plain, pieces });
    yield* readArchive(await membersOf(archive), given, isMember);
  } else if (isNpy(head)) {
    const { header, values } = await readHeader(pieces);
    yield* readArray(guessArray(header, given.options), values, given);
  } else {
    checkNotForeign(head);
    if (format === 'npy' || format === 'npz')
      throw unclear(`\`format\` is ${format}, but the file starts with ${quote(latin1(head))}`, 1);
    yield* readText(head, pieces, given);
  }
}

async function* readBytes(bytes: Bytes, given: Given, isMember: boolean): AsyncGenerator<Batch> {
  try {
    yield* readContent(bytes, given, isMember);
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    yield { items: [{ ...errorRecord(error, 1), isFatal: true }] };
  } finally {
    await bytes.pieces.return(undefined);
  }
}

/** The items of each piece of the file together, for callers that judge them in batches. */
export async function* readBatches(source: Source | Seekable, options: ReadOptions): AsyncGenerator<Batch> {
  const given = checkOptions(options);
  yield* readBytes(bytesOfSource(source), given, false);
}

/** One board of a run, with cells of its own. */
export function boardOfRun({ line, shape, cells }: BoardRun, n: number): BoardRecord {
  const size = sizeOf(shape);
  return { line: line + n, board: { shape, cells: cells.slice(n * size, (n + 1) * size) } };
}

export function* recordsOfRun(run: BoardRun): Generator<BoardRecord> {
  const count = run.cells.length / sizeOf(run.shape);
  for (let n = 0; n < count; n++) yield boardOfRun(run, n);
}

/**
 * Reads the boards and games in a file, as it streams. A fault in the file is a record with an `error`, not a throw.
 * @throws KinarowError for bad options; and whatever the source itself throws.
 */
export async function* readRecords(
  source: Source,
  options: ReadOptions = {},
): AsyncIterableIterator<FileRecord> {
  for await (const { items, ...place } of readBatches(source, options)) {
    for (const item of items) {
      if ('layout' in item) {
        const { layout } = item;
        options.onReading?.({ format: layout.format, description: describe(layout, options), ...place });
      } else if ('cells' in item) {
        for (const record of recordsOfRun(item)) yield Object.assign(record, place);
      } else {
        const { span: _span, isFatal: _isFatal, written: _written, ...record } = item;
        yield Object.assign('moves' in record ? withoutSpareMarks(record) : record, place);
      }
    }
  }
}
