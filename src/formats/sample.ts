// The start of a file, from which its format and layout are worked out.
import { isBlank, type Line, type LineReader } from './reader.js';

const SAMPLE_LINES = 1000;
const SAMPLE_CHARACTERS = 2 ** 22;
/** So that blank lines fill a sample too. */
const CHARACTERS_A_LINE = 40;

export interface Sample {
  lines: Line[];
  /** Whether the file ends here. */
  isWhole: boolean;
}

/** Holds lines back until there are enough to choose a reader, then hands all of them to it. */
export function sampling(choose: (sample: Sample) => LineReader): LineReader {
  const lines: Line[] = [];
  let [filled, characters] = [0, 0];
  let reader: LineReader | undefined;
  function start(isWhole: boolean): LineReader {
    reader = choose({ lines, isWhole });
    for (const { text, number } of lines) reader.line(text, number);
    return reader;
  }
  return {
    line(text, number) {
      if (reader) return reader.line(text, number);
      lines.push({ text, number });
      characters += text.length + CHARACTERS_A_LINE;
      if ((!isBlank(text) && ++filled === SAMPLE_LINES) || characters > SAMPLE_CHARACTERS) start(false);
    },
    end: () => (reader ?? start(true)).end(),
  };
}

/** Of values that are equally common, the last to get there: what comes first in a file is often a title. */
export function commonest<Value>(values: Iterable<Value>): Value | undefined {
  const counts = new Map<Value, number>();
  let [best, most] = [undefined as Value | undefined, 0];
  for (const value of values) {
    const count = (counts.get(value) ?? 0) + 1;
    counts.set(value, count);
    if (count >= most) [best, most] = [value, count];
  }
  return best;
}

/** Whether a column goes up by one from row to row, as ids do. */
export function countsUp(rows: readonly (readonly string[])[], column: number): boolean {
  return rows.length >= 3 && rows.every((row, i) => Number(row[column]) === Number(rows[0][column]) + i);
}

export function countOf<Item>(items: readonly Item[], test: (item: Item) => unknown): number {
  return items.reduce((count, item) => count + (test(item) ? 1 : 0), 0);
}

/** Whether the test holds for more than half. A vote, so that one damaged line does not decide for a file. */
export function mostly<Item>(items: readonly Item[], test: (item: Item) => unknown): boolean {
  return 2 * countOf(items, test) > items.length;
}
