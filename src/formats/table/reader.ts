// One board a row: CSV and its relatives, ARFF data, and files with one board a line.
import { plural } from '../../text.js';
import { type Delimiter, splitFields } from '../fields.js';
import {
  boardRecord,
  type Context,
  checkLength,
  isBlank,
  type Line,
  type LineReader,
  skipTitle,
} from '../reader.js';
import type { Sample } from '../sample.js';
import { planTable } from './plan.js';

/** How many lines a quoted field may span. */
const MOST_LINES_A_ROW = 100;

export function tableReader(
  sample: Sample,
  delimiter: Delimiter,
  context: Context,
  names?: string[],
): LineReader {
  const plan = planTable(sample, delimiter, names, context);
  const { emit } = context;
  /** The lines of a row whose quote is still open. */
  let open: Line[] = [];

  function row(fields: string[], line: number): void {
    if (!plan) return;
    const { needed, width } = plan;
    if (fields[0] === '' && !fields.some(Boolean) && !(plan.hasEmptyBoards && fields.length >= needed))
      return;
    if (fields.length < needed || (fields.length > width && fields.slice(width).some(Boolean))) {
      emit({ line, error: `the row has ${plural(fields.length, 'field')}, where the others have ${width}` });
    } else emit(boardRecord(line, () => plan.read(fields)));
  }

  /** A stray quote spoils its own row, and not those that it would swallow. */
  function giveUpQuote(): void {
    const [first, ...rest] = open;
    open = [];
    emit({ line: first.number, error: 'the row has a quote that is not closed' });
    for (const { text, number } of rest) line(text, number);
  }

  function continueQuote(text: string, number: number): void {
    open.push({ text, number });
    const isRowOfItsOwn =
      text.split(delimiter).length >= (plan?.width ?? 0) && open[0].text.split(delimiter).length > 1;
    if (isRowOfItsOwn || open.length > MOST_LINES_A_ROW) {
      giveUpQuote();
      return;
    }
    const joined = open.map((part) => part.text).join('\n');
    checkLength(joined.length, open[0].number);
    const fields = text.includes('"') && splitFields(joined, delimiter, plan?.untrimmedColumn);
    if (fields) row(fields, open.splice(0)[0].number);
  }

  /** Contest input often closes with the word "end". */
  function isIgnored(text: string): boolean {
    return context.marks.isComment(text) || text === 'end';
  }

  function line(text: string, number: number): void {
    if (open.length > 0) continueQuote(text, number);
    else if (plan?.titles.has(number)) skipTitle(context, text, number);
    else if (text !== plan?.header && (delimiter === '\t' || !isBlank(text)) && !isIgnored(text)) {
      const fields = splitFields(text, delimiter, plan?.untrimmedColumn);
      if (fields) row(fields, number);
      else open.push({ text, number });
    }
  }

  function end(): void {
    while (open.length > 0) giveUpQuote();
  }

  return { line, end };
}
