// Reads a text file: guesses a layout from its start, then follows it.
import { PAUSE, type Pieces, resumed } from './bytes/pieces.js';
import { latin1 } from './bytes/signatures.js';
import { EarlyAnswers } from './early-answers.js';
import { errorRecord, FileError } from './fault.js';
import { SAMPLE_CHARACTERS, type Sample } from './guess/sample.js';
import { guessText } from './guess/text.js';
import type { Batch, FileSample, Given } from './reader.js';
import { Sampler } from './sampler.js';
import { surveyOfText } from './survey.js';
import { encodingOf, transcoded } from './text/encoding.js';
import { TextReading } from './text-reading.js';

/** How JSON or SGF starts, in the bytes of any encoding and after any byte-order mark. */
const OPENING_BRACKET = /^[\s\0\xbb\xbf\xef\xfe\xff]*(?:[[{]|\(\0?;)/;

/** Undefined where trials would be slow. */
function fileSampleOf({ pieces, bytes }: Sampler, sample: Sample, given: Given): FileSample | undefined {
  if (bytes > 2 * SAMPLE_CHARACTERS) return undefined;
  return { content: [...pieces], isWhole: sample.isWhole, survey: () => surveyOfText(sample, given) };
}

async function* follow(reading: TextReading, pieces: Pieces): AsyncGenerator<Batch> {
  try {
    for await (const piece of pieces) for (const items of reading.read(piece)) yield { items };
    reading.reader.end();
    yield { items: reading.takeItems() };
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    yield { items: [...reading.takeItems(), { ...errorRecord(error, reading.reader.line), isFatal: true }] };
  }
}

export async function* readText(head: Uint8Array, bytes: Pieces, given: Given): AsyncGenerator<Batch> {
  const encoding = encodingOf(head);
  const text = encoding === 'utf-8' ? bytes : transcoded(bytes, encoding);
  const sampler = new Sampler(OPENING_BRACKET.test(latin1(head.subarray(0, 100))), given.marks);
  const early = new EarlyAnswers(sampler, given);
  let isWhole = false;
  while (!sampler.isFull && !isWhole) {
    const { done, value } = await text.next();
    isWhole = done === true;
    if (isWhole) break;
    if (value !== PAUSE) sampler.push(value);
    const items = value === PAUSE ? early.atPause() : early.after(value);
    if (items.length > 0) yield { items };
  }
  sampler.close();

  const sample = sampler.sample(isWhole);
  yield { items: [], sample: fileSampleOf(sampler, sample, given) };
  if (early.reading) {
    yield { items: early.settle(isWhole) };
    return yield* follow(early.reading, text);
  }
  const layout = guessText(sample, given);
  if (layout) yield* follow(new TextReading(layout, given), resumed(sampler.pieces, text));
}
