// Cuts lines into rows and fields, for every kind of table and for sniffers and readers alike.
import Papa from 'papaparse';
import { checkFields, checkLength, MOST_FIELDS } from '../fault.js';
import type { TableLayout } from '../layout.js';
import type { LineReader } from '../reader.js';
import type { Delimiter } from '../record.js';
import type { Line } from '../text/sample.js';
import { GLANCE } from '../text/words.js';
import { arffFields } from './arff.js';

type Cut = TableLayout['delimiter'];

export interface Row extends Line {
  lastLine: number;
  /** Unquoted and trimmed. None if a quote is not closed. */
  fields: string[];
  /** The same with their outer spaces, which may be cells. */
  padded: string[];
}

/** How many lines a quoted field may span. */
const MOST_LINES_A_ROW = 1000;

const parsers = new Map<string, Papa.Parser>();

function parse(text: string, delimiter: Delimiter, quoteChar: string): string[] | undefined {
  const key = delimiter + quoteChar;
  // The lines are cut already, and hold no CR.
  const parser = parsers.get(key) ?? new Papa.Parser({ delimiter, quoteChar, newline: '\r' });
  parsers.set(key, parser);
  // The parser knows a quote only right beside its delimiter.
  const tight = text.includes(` ${quoteChar}`)
    ? text.replace(new RegExp(`(^|[${delimiter}]) +(?=${quoteChar})`, 'g'), '$1')
    : text;
  const { data, errors } = parser.parse(
    tight.trimEnd().endsWith(quoteChar) ? tight.trimEnd() : tight,
    0,
    false,
  );
  return errors.length > 0 ? undefined : (data[0] ?? ['']);
}

/** Counts before anything is cut, as a line of millions of fields would take gigabytes. */
export function checkWidth({ text, number }: Line): void {
  if (text.length <= MOST_FIELDS) return;
  const separator = /[,;|\t[("']|[^\s,;|] /g;
  for (let count = 1; separator.test(text); ) checkFields(++count, number);
}

export function isMarkdownRule(text: string): boolean {
  return /^[\s|:-]*$/.test(text) && /--|:-/.test(text);
}

/** Markdown's shortest rule, |-|-|-|, which may also be a row of empty cells. */
export function isShortRule(text: string): boolean {
  return /^\|?-(?:\|-)+\|?$/.test(text.slice(0, GLANCE).replace(/\s/g, ''));
}

export function unquoted(text: string): string {
  return /^\s*"[^"]*"\s*$/.test(text) ? text.trim().slice(1, -1) : text;
}

/** Undefined if a quote is left open, as when a field goes on in the next line. */
function paddedFields(line: string, delimiter: Cut): string[] | undefined {
  if (delimiter === 'arff') return arffFields(line);
  if (delimiter === '') return [unquoted(line)];
  // Markdown has a rule under its header, and may set a field in bold or as code.
  if (delimiter === '|' && isMarkdownRule(line)) return [''];
  const bare = delimiter === '|' ? line.replace(/(\*\*|`)([^|*`]{1,500})\1/g, '$2') : line;
  const text = delimiter === ' ' ? bare.trim().replace(/[^\S\n]+/g, ' ') : bare;
  // A lone apostrophe is only text.
  const mayUseApostrophes = text.includes("'") && !text.includes('"');
  return (mayUseApostrophes && parse(text, delimiter, "'")) || parse(text, delimiter, '"');
}

export function fieldsIn(text: string, delimiter: Cut): string[] | undefined {
  return paddedFields(text, delimiter)?.map((field) => field.trim());
}

/** Whether a line inside an open quote is built like the row that opened it, and so is more likely the next row. */
function isRowOfItsOwn(text: string, opening: string, delimiter: Cut): boolean {
  const outline = (part: string): string => part.replace(/[\p{L}._/-]+/gu, 'a').replace(/\d+/g, '9');
  const start = outline(opening.slice(0, opening.lastIndexOf('"')));
  return (
    start.includes(delimiter) &&
    !text.includes('"') &&
    text.split(delimiter).length === opening.split(delimiter).length &&
    outline(text).startsWith(start)
  );
}

/** Joins the lines of a quoted field. A stray quote spoils its own row, and not those that it would swallow. */
export function rowCutter(delimiter: Cut, take: (row: Row) => void): LineReader & { isInRow(): boolean } {
  let open: Line[] = [];
  let openLength = 0;

  function finish({ text, number }: Line, lastLine: number, padded: string[]): void {
    const isPadded = padded.some((field) => field !== field.trim());
    take({ text, number, lastLine, padded, fields: isPadded ? padded.map((field) => field.trim()) : padded });
  }

  function giveUp(): void {
    const [first, ...rest] = open.splice(0);
    finish(first, first.number, []);
    for (const { text, number } of rest) line(text, number);
  }

  function goOn(text: string, number: number): void {
    open.push({ text, number });
    openLength += text.length;
    checkLength(openLength, open[0].number);
    const hasOddQuotes = (text.length - text.replaceAll('"', '').length) % 2 === 1;
    if (hasOddQuotes) {
      const row = { text: open.map((part) => part.text).join('\n'), number: open[0].number };
      checkWidth(row);
      const padded = paddedFields(row.text, delimiter);
      if (padded) finish({ ...open.splice(0)[0], ...row }, number, padded);
      else giveUp();
    } else if (open.length > MOST_LINES_A_ROW || isRowOfItsOwn(text, open[0].text, delimiter)) giveUp();
  }

  function line(text: string, number: number): void {
    checkWidth({ text, number });
    if (open.length > 0) {
      goOn(text, number);
      return;
    }
    const padded = paddedFields(text, delimiter);
    if (padded || delimiter === 'arff') finish({ text, number }, number, padded ?? []);
    else [open, openLength] = [[{ text, number }], text.length];
  }

  return {
    line,
    end() {
      while (open.length > 0) giveUp();
    },
    isInRow: () => open.length > 0,
  };
}

/** The rows that have something in them. */
export function rowsOf(lines: readonly Line[], delimiter: Cut): Row[] {
  const rows: Row[] = [];
  const cutter = rowCutter(delimiter, (row) => row.fields.some(Boolean) && rows.push(row));
  for (const { text, number } of lines) cutter.line(text, number);
  cutter.end();
  return rows;
}
