// The number of boards on a file's first line, as in programming contests.
import { plural } from '../../text.js';
import { malformed } from '../fault.js';
import type { CountLine } from '../layout.js';
import type { Context, LineReader } from '../reader.js';
import type { Delimiter } from '../record.js';
import type { Line } from './sample.js';

export function countLineOf(lines: readonly Line[], delimiter: Delimiter): CountLine | undefined {
  const [first, second] = lines.slice(0, 2).map(({ text }) => text.trim());
  if (second === undefined || !/^\d{1,9}$/.test(first)) return undefined;
  const isRowToo =
    delimiter === '' &&
    /^[0-2]+$|^\d{5}/.test(first) &&
    /^\d+$/.test(second) &&
    second.length === first.length;
  return isRowToo ? undefined : { line: lines[0].number, value: Number(first) };
}

/** Keeps the count from the reader, and holds the file to it. */
export function counted(
  { line, value }: CountLine,
  context: Context,
  start: (context: Context) => LineReader,
): LineReader {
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
