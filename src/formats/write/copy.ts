// The writer: a file again, with only some of its records. It never formats a record, but copies its source.
import { bytesOf, type Pieces, type Seekable, seekableOf, unpacked } from '../bytes/source.js';
import { membersOf } from '../bytes/zip.js';
import type { Layout } from '../layout.js';
import { copyArray, copyArrays } from './arrays.js';
import { copyLines } from './lines.js';
import type { Selection } from './selection.js';

/** Whether each record of such a file has lines or rows of its own. */
export function canCopy(layout: Layout): boolean {
  if ('content' in layout) return !(layout.content.holds === 'moves' && layout.content.isMoveALine);
  return 'sides' in layout ? !layout.isOneBoard : !['json', 'psq', 'sgf'].includes(layout.format);
}

/** The bytes of one output, without the input's gzip. Each piece is the caller's to keep. */
export async function* copyRecords(
  source: Seekable,
  layout: Layout,
  selection: Selection,
  output: number,
): Pieces {
  const bytes = await unpacked(bytesOf(source));
  const count = selection.counts[output];
  const isWanted = (line: number): boolean => selection.has(line, output);
  if ('sides' in layout) {
    const rows = { total: layout.sides[0], count, isWanted };
    yield* layout.format === 'npy'
      ? copyArray(bytes.pieces, rows)
      : copyArrays(await membersOf(await seekableOf(bytes)), rows);
    return;
  }
  const countLine = 'count' in layout ? layout.count : undefined;
  // Over a lone board, the number may be its size.
  const isCount = countLine?.value === selection.counts[1] + selection.counts[2] || count === 0;
  yield* copyLines(bytes.pieces, isWanted, isCount ? countLine && { ...countLine, value: count } : undefined);
}
