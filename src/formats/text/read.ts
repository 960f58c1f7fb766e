// Reads a text file: sniffs a layout from its start, tries that on the sample, then follows it.
import { sizeOf } from '../../geometry/shape.js';
import { latin1 } from '../bytes/signatures.js';
import { PIECE, type Pieces } from '../bytes/source.js';
import { describe } from '../describe.js';
import { errorRecord, FileError, noRecords, unclear } from '../fault.js';
import { psqReader } from '../games/psq.js';
import { sgfReader } from '../games/sgf.js';
import { gridReader } from '../grid/reader.js';
import { jsonReader } from '../json/reader.js';
import type { GridLayout, TableLayout, TextLayout } from '../layout.js';
import { checkApplies } from '../options.js';
import type { Batch, ByteReader, Context, Given, Item, LineReader } from '../reader.js';
import type { ErrorRecord } from '../record.js';
import { tableReader } from '../table/reader.js';
import { counted } from './count-line.js';
import { encodingOf, transcoded } from './encoding.js';
import { LineSplitter } from './lines.js';
import { type Sample, sampleOf } from './sample.js';
import { isProse, sniff } from './sniff.js';

/** Short rows are padded, so with a large shape a few bytes make many cells. */
const MOST_CELLS_A_BATCH = 2 ** 24;
/** With fewer records, each error speaks for itself. */
const FEWEST_TO_JUDGE_BY = 3;

function guessedReader(layout: TableLayout | GridLayout, context: Context): LineReader {
  const start = (inner: Context): LineReader =>
    layout.format === 'grid' ? gridReader(layout, inner) : tableReader(layout, inner);
  return layout.count ? counted(layout.count, context, start) : start(context);
}

function readerFor(layout: TextLayout, context: Context): ByteReader {
  if ('isList' in layout) return jsonReader(layout, context);
  if (layout.format === 'psq') return new LineSplitter(psqReader(context));
  return new LineSplitter(
    layout.format === 'sgf' ? sgfReader(layout, context) : guessedReader(layout, context),
  );
}

/** Where most records fail, the guess is more likely wrong than the file, and the few that pass may be misread. */
function checkGuess(layout: TableLayout | GridLayout, sample: Sample, given: Given): void {
  const { columns, field, format } = given.options;
  if (columns || field || format === 'grid' || format === 'lines') return;
  let [passed, failed] = [0, 0];
  let first: ErrorRecord | undefined;
  const reader = guessedReader(layout, {
    ...given,
    emit(item) {
      if ('error' in item && !item.isFatal) [failed, first] = [failed + 1, first ?? item];
      else if ('board' in item || 'moves' in item) passed++;
    },
  });
  for (const { text, number } of sample.lines) reader.line(text, number);
  if (sample.isWhole) reader.end();
  if (first && passed === 0 && !('header' in layout && layout.header) && isProse(sample))
    throw noRecords(first.line);
  if (!first || failed <= passed || passed + failed < FEWEST_TO_JUDGE_BY) return;
  const flags =
    layout.format === 'grid' ? '--shape, --symbols or --format grid' : '--columns, --shape or --symbols';
  throw unclear(
    `${failed} of the first ${passed + failed} records fail when read as ${describe(layout, given.options)}, so none is checked; give ${flags}. The first: ${first.summary ?? first.error}`,
    first.line,
    layout.format === 'grid' ? 'shape' : 'columns',
  );
}

function layoutOf(sample: Sample, given: Given): TextLayout | undefined {
  try {
    const layout = sniff(sample, given);
    if (layout) checkApplies(layout, given.options);
    if (layout && ('content' in layout || 'drawing' in layout)) checkGuess(layout, sample, given);
    return layout;
  } catch (error) {
    if (error instanceof FileError && error.reason === 'unclear-layout' && isProse(sample))
      throw new FileError(error.summary, error.line, 'no-records', error.option, error.advice);
    throw error;
  }
}

async function sniffed(
  head: Uint8Array,
  bytes: Pieces,
  given: Given,
): Promise<[TextLayout | undefined, Pieces]> {
  const encoding = encodingOf(head);
  // JSON and SGF may be one line of any length.
  const mayCutLine = /^[\s\0\xbb\xbf\xef\xfe\xff]*(?:[[{]|\(\0?;)/.test(latin1(head.subarray(0, 100)));
  const [sample, pieces] = await sampleOf(
    encoding === 'utf-8' ? bytes : transcoded(bytes, encoding),
    mayCutLine,
  );
  return [layoutOf(sample, given), pieces];
}

export async function* readText(head: Uint8Array, bytes: Pieces, given: Given): AsyncGenerator<Batch> {
  const [layout, pieces] = await sniffed(head, bytes, given);
  if (!layout) return;
  const items: Item[] = [{ layout }];
  const reader = readerFor(layout, { ...given, emit: (item) => items.push(item) });
  const step = Math.max(
    16,
    Math.min(PIECE, Math.floor(MOST_CELLS_A_BATCH / sizeOf(given.options.shape ?? []))),
  );
  try {
    for await (const piece of pieces) {
      for (let at = 0; at < piece.length; at += step) {
        reader.push(piece.subarray(at, at + step));
        if (items.length > 0) yield { items: items.splice(0) };
      }
    }
    reader.end();
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    items.push({ ...errorRecord(error, reader.line), isFatal: true });
  }
  if (items.length > 0) yield { items };
}
