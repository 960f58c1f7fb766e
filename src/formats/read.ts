// From a source to its records.
import { EMPTY, UNSEEN } from '../board/board.js';
import { cellAt } from '../geometry/shape.js';
import type { Board, Cell } from '../index.js';
import { withAdvice } from './advice.js';
import { bytesOfSource, type Seekable } from './bytes/source.js';
import { describe } from './describe.js';
import { withoutSpareMarks } from './games/play.js';
import { checkOptions } from './options.js';
import { readBytes } from './read-bytes.js';
import type { Batch } from './reader.js';
import type { BoardRecord, FileRecord, ReadOptions, Source } from './record.js';
import { withoutRuns } from './runs.js';

/** The items of each piece of the file together, for callers that judge them in batches. */
export async function* readBatches(source: Source | Seekable, options: ReadOptions): AsyncGenerator<Batch> {
  const given = checkOptions(options);
  const batches = readBytes(bytesOfSource(source), given);
  yield* options.advise === false ? batches : withAdvice(batches, given.options);
}

export function unseenCells({ shape, cells }: Board): Cell[] {
  const unseen: Cell[] = [];
  for (let at = cells.indexOf(UNSEEN); at >= 0; at = cells.indexOf(UNSEEN, at + 1))
    unseen.push(cellAt(shape, at));
  return unseen;
}

/** A `Board` has only empty cells and marks. */
function withUnseenListed(record: BoardRecord): BoardRecord {
  const { shape, cells } = record.board;
  const board = { shape, cells: cells.map((cell) => (cell === UNSEEN ? EMPTY : cell)) };
  return { ...record, board, unseen: unseenCells(record.board) };
}

/**
 * Reads the boards and games in a file, as it streams. A fault in the file is a record with an `error`, not a throw.
 * @throws KinarowError for bad options; and whatever the source itself throws.
 */
export async function* readRecords(
  source: Source,
  options: ReadOptions = {},
): AsyncIterableIterator<FileRecord> {
  for await (const { items, member } of readBatches(source, options)) {
    const place = member === undefined ? {} : { member };
    for (const item of withoutRuns(items)) {
      if ('layout' in item) {
        const { layout } = item;
        const ignoring = 'ignored' in layout && layout.ignored.length > 0 && { ignoresSome: true as const };
        options.onReading?.({
          format: layout.format,
          description: describe(layout, options),
          ...ignoring,
          ...place,
        });
        continue;
      }
      const { span: _span, isFatal: _isFatal, written: _written, ...record } = item;
      if ('moves' in record) yield Object.assign(withoutSpareMarks(record), place);
      else
        yield Object.assign(options.unseen && 'board' in record ? withUnseenListed(record) : record, place);
    }
  }
}
