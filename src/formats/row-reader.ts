// The reader of a table or of grids, either of which may open with the number of its boards, as in programming contests.
import { plural } from '../text.js';
import { malformed } from './fault.js';
import { gridReader } from './grid/reader.js';
import { holdingToSizes } from './grid/sizes.js';
import type { GridLayout, TableLayout } from './layout.js';
import type { Context } from './reader.js';
import { tableReader } from './table/reader.js';
import type { LineReader } from './text/line-splitter.js';

function uncountedReader(layout: TableLayout | GridLayout, context: Context): LineReader {
  if (layout.format !== 'grid') return tableReader(layout, context);
  return layout.hasSizes
    ? holdingToSizes(context, (inner) => gridReader(layout, inner))
    : gridReader(layout, context);
}

/** The reader is not shown the count, and the file is held to it. */
export function rowReader(layout: TableLayout | GridLayout, context: Context): LineReader {
  const { count } = layout;
  if (!count) return uncountedReader(layout, context);
  let boards = 0;
  let lastHeight = 0;
  const reader = uncountedReader(layout, {
    ...context,
    emit(record) {
      if (!('warning' in record)) boards++;
      if ('board' in record) lastHeight = record.board.shape[0];
      context.emit(record);
    },
  });
  return {
    line(text, number) {
      if (number !== count.line) reader.line(text, number);
    },
    end() {
      reader.end();
      // A lone board often comes after its size.
      const isSize = boards === 1 && count.value === lastHeight;
      if (count.value === boards || isSize) return;
      const error = `this line announces ${plural(count.value, 'board')}, but the file has ${boards}`;
      context.emit({ ...malformed(count.line, error), isFatal: true });
    },
  };
}
