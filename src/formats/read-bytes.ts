// From bytes to records: unpack them, guess a layout, and follow that.
import { quote } from '../text.js';
import { type Pieces, peek, peekUntilPause } from './bytes/pieces.js';
import { checkNotForeign, checkNotForeignArchive, HEAD, isZip, latin1 } from './bytes/signatures.js';
import { type Bytes, type Seekable, seekableOf, unpacked } from './bytes/source.js';
import { type Member, membersOf } from './bytes/zip.js';
import { errorRecord, FileError, unclear } from './fault.js';
import { guessArray } from './guess/array.js';
import { chooseArray, isNpz, type NpyHeaders } from './guess/npz.js';
import { inArray, isNpy, type NpyHeader, nameOfArray, readHeader } from './numpy/header.js';
import { readArray } from './numpy/reader.js';
import { nameOfOption } from './options.js';
import { readText } from './read-text.js';
import type { Batch, FileSample, Given, Item } from './reader.js';
import { surveyOfArray, surveyOfNpz } from './survey.js';

/** A member with more faults than this before its first record is a damaged file, and not a file of something else. */
const MOST_HELD_ITEMS = 1000;
const ARRAY_SAMPLE_BYTES = 2 ** 17;

/** Reads a member of a folder or an archive. One that holds no record at all gives a warning in place of errors. */
export async function* asMember(batches: AsyncIterable<Batch>): AsyncGenerator<Batch> {
  const isNoRecord = (item: Item): boolean =>
    'layout' in item || 'warning' in item || ('error' in item && item.reason === 'no-records');
  let held: Item[] | undefined = [];
  let sample: FileSample | undefined;
  for await (const batch of batches) {
    const hasNoRecord = batch.member === undefined && batch.items.every(isNoRecord);
    if (held && hasNoRecord && held.length < MOST_HELD_ITEMS) {
      held = held.concat(batch.items);
      sample ??= batch.sample;
      continue;
    }
    if (held) yield { items: held, sample };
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

async function* readNpy(bytes: Pieces, given: Given): AsyncGenerator<Batch> {
  const [start, pieces] = await peek(bytes, ARRAY_SAMPLE_BYTES);
  const { header, values } = await readHeader(pieces);
  const isWhole = start.length < ARRAY_SAMPLE_BYTES;
  yield { items: [], sample: { content: [start], isWhole, survey: () => surveyOfArray(header.sides) } };
  yield* readArray(guessArray(header, given.options), values, given);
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

async function* readArchive(archive: Seekable, given: Given, isMember: boolean): AsyncGenerator<Batch> {
  const members = await membersOf(archive);
  checkNotForeignArchive(members.map(({ name }) => name));
  const headers = await headersOfArrays(members);
  if (isNpz(headers, given.options)) {
    yield { items: [], sample: { content: archive, isWhole: true, survey: () => surveyOfNpz(headers) } };
    return yield* readNpz(members, headers, given);
  }
  if (isMember)
    throw new FileError('this is an archive inside an archive; unpack the outer one', 1, 'no-records');
  for (const { name, pieces } of members) {
    const batches = asMember(readBytes({ pieces: pieces() }, given, true));
    for await (const batch of batches) yield { ...batch, member: name };
  }
}

async function* readContent(bytes: Bytes, given: Given, isMember: boolean): AsyncGenerator<Batch> {
  const { format } = given.options;
  const plain = await unpacked(bytes);
  const [head, pieces] = await peekUntilPause(plain.pieces, HEAD);
  if (isZip(head)) {
    yield* readArchive(await seekableOf({ ...plain, pieces }), given, isMember);
  } else if (isNpy(head)) {
    yield* readNpy(pieces, given);
  } else {
    checkNotForeign(head);
    if (format === 'npy' || format === 'npz')
      throw unclear(
        `${nameOfOption(given.options, 'format')} is ${format}, but the file starts with ${quote(latin1(head))}`,
        1,
        'format',
      );
    yield* readText(head, pieces, given);
  }
}

export async function* readBytes(bytes: Bytes, given: Given, isMember = false): AsyncGenerator<Batch> {
  try {
    yield* readContent(bytes, given, isMember);
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    yield { items: [{ ...errorRecord(error, 1), isFatal: true }] };
  } finally {
    await bytes.pieces.return(undefined);
  }
}
