// The writer: a file again, with only some of its records. It never formats a record, but copies its source.
import type { Pieces } from '../bytes/pieces.js';
import { bytesOfSource, type Seekable, seekableOf, unpacked } from '../bytes/source.js';
import { membersOf } from '../bytes/zip.js';
import type { CountLine, Layout } from '../layout.js';
import { copyArray, copyArrays } from './copy-arrays.js';
import { copyLines } from './copy-lines.js';
import type { Selection } from './selection.js';

/** Whether each record of such a file has lines or rows of its own. */
export function canCopy(layout: Layout): boolean {
  if ('content' in layout)
    return !(layout.content.holds === 'moves' && (layout.content.aLine || layout.content.plies));
  return 'sides' in layout ? !layout.isOneBoard : !['json', 'psq', 'sgf'].includes(layout.format);
}

/** The line that announces the number of boards, with the `count` of one output. Over a lone board, it may be a size. */
function newCountLine(layout: Layout, { counts }: Selection, count: number): CountLine | undefined {
  if (!('count' in layout) || !layout.count) return undefined;
  const isCount = layout.count.value === counts[1] + counts[2];
  return isCount || count === 0 ? { line: layout.count.line, value: count } : undefined;
}

/** The bytes of one output, without the input's gzip. Each piece is the caller's to keep. */
export async function* copyRecords(
  source: Seekable,
  layout: Layout,
  selection: Selection,
  output: number,
): Pieces {
  const bytes = await unpacked(bytesOfSource(source));
  const count = selection.counts[output];
  const isWanted = (line: number): boolean => selection.has(line, output);
  if ('sides' in layout) {
    const rows = { total: layout.sides[0], count, isWanted };
    yield* layout.format === 'npy'
      ? copyArray(bytes.pieces, rows)
      : copyArrays(await membersOf(await seekableOf(bytes)), rows);
    return;
  }
  yield* copyLines(bytes.pieces, isWanted, newCountLine(layout, selection, count));
}
