// The number of boards on a file's first line, as in programming contests.
import { plural } from '../../text.js';
import { malformed } from '../fault.js';
import { gridReader } from '../grid/reader.js';
import type { GridLayout, TableLayout } from '../layout.js';
import type { Context, LineReader } from '../reader.js';
import { tableReader } from '../table/reader.js';

/** The reader of a table or of grids. It is not shown the count, and the file is held to that. */
export function rowReader(layout: TableLayout | GridLayout, context: Context): LineReader {
  const start = (inner: Context): LineReader =>
    layout.format === 'grid' ? gridReader(layout, inner) : tableReader(layout, inner);
  if (!layout.count) return start(context);
  const { line, value } = layout.count;
  let [boards, lastRows] = [0, 0];
  const reader = start({
    ...context,
    emit(record) {
      if (!('warning' in record)) boards++;
      if ('board' in record) lastRows = record.board.shape[0];
      context.emit(record);
    },
  });
  return {
    line: (text, number) => number === line || reader.line(text, number),
    end() {
      reader.end();
      // A lone board often comes after its size.
      if (value === boards || (boards === 1 && value === lastRows)) return;
      const error = `this line announces ${plural(value, 'board')}, but the file has ${boards}`;
      context.emit({ ...malformed(line, error), isFatal: true });
    },
  };
}
