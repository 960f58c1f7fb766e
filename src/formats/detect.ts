// Recognises a format by the start of the file.
import { counted } from './count-line.js';
import { delimiterOf } from './delimiter.js';
import { type Delimiter, splitFields } from './fields.js';
import { moveListReader } from './games/move-list.js';
import { holdsMoves } from './games/move-table.js';
import { PSQ_HEADER, psqReader } from './games/psq.js';
import { sgfReader } from './games/sgf.js';
import { gridReader } from './grid/reader.js';
import { isAxis, isRule, withPipes } from './grid/rows.js';
import { hasBoardALine } from './grid/shape.js';
import { type GridStyle, gridStyle } from './grid/style.js';
import { jsonLinesReader, jsonReader } from './json/reader.js';
import { type Context, hasWord, isBlank, type Line, type LineReader } from './reader.js';
import type { Format } from './record.js';
import { countOf, mostly, type Sample } from './sample.js';
import { arffReader } from './table/arff.js';
import { isBoardName } from './table/header.js';
import { tableReader } from './table/reader.js';

/** Enough lines, and enough of a line, to recognise a file by. */
const OPENING_LINES = 20;
const GLANCE = 2000;

const SGF_OPENING = /(?:^|\n)[^\n"]{0,200}\(\s*;\s*(?:[A-Za-z]+\s*\[|[;()]|$)/;
/** As NumPy prints an array: brackets, but no commas. */
const BARE_MATRIX = /^\[\[\s*-?\d\.?\s+-?\d/;

const READERS = {
  psq: psqReader,
  sgf: sgfReader,
  arff: arffReader,
  json: jsonReader,
  jsonl: jsonLinesReader,
};

function isJsonLines(texts: readonly string[]): boolean {
  const isWholeValue = (text: string): boolean =>
    /^[[{"]/.test(text) && /[\]}"]$/.test(text) && text.length > 2;
  // A list with one record has as many whole lines as brackets.
  const isOneDocument = /[[{,]$/.test(texts[0]) && /^[\]}]/.test(texts[texts.length - 1]);
  return (
    texts.length > 1 &&
    !isOneDocument &&
    texts.some((text) => /^[[{]/.test(text)) &&
    2 * countOf(texts, isWholeValue) >= texts.length
  );
}

/** The formats that have a syntax of their own. */
function markedFormat(lines: readonly Line[]): keyof typeof READERS | undefined {
  const texts = lines.map(({ text }) => text.trim());
  const opening = texts.slice(0, OPENING_LINES).map((text) => text.slice(0, GLANCE));
  if (opening.some((text) => PSQ_HEADER.test(text))) return 'psq';
  if (texts.some((text) => /^@(?:relation|attribute)\s/i.test(text))) return 'arff';
  if (BARE_MATRIX.test(opening[0])) return undefined;
  if (isJsonLines(texts)) return 'jsonl';
  if (/^[[{]/.test(opening[0])) return 'json';
  return SGF_OPENING.test(opening.join('\n')) ? 'sgf' : undefined;
}

/** The lines from the first that may hold cells, without rules. */
function dataLines(lines: readonly Line[], { marks }: Context): Line[] {
  const holdsCells = (field: string): boolean =>
    field !== '' && (marks.isCell(field) || (field.length > 8 && marks.looksLikeCells(field)));
  const isNumber = (line?: Line): boolean => /^\s*\d+\s*$/.test(line?.text ?? '0');
  const isCount = (line: Line): boolean => isNumber(line) && !isNumber(lines[1]);
  const isTitle = ({ text }: Line): boolean =>
    hasWord(text) &&
    !text
      .slice(0, GLANCE)
      .split(/[\s,;|"]+/)
      .some(holdsCells);
  const first = lines.findIndex((line, i) => i >= OPENING_LINES || !(isCount(line) || isTitle(line)));
  return lines
    .slice(Math.max(0, first))
    .map(({ text, number }) => ({ text: withPipes(text), number }))
    .filter(({ text }) => !isRule(text, '|'));
}

/** A row of distinct names is a header, and only tables have those. Bare coordinates may top a grid too. */
function hasHeader(lines: readonly Line[], delimiter: Delimiter, { marks }: Context): boolean {
  const width = splitFields(lines[lines.length - 1].text, delimiter)?.length ?? 0;
  return lines.slice(0, OPENING_LINES).some(({ text }) => {
    const fields = splitFields(text, delimiter) ?? [];
    const isNames =
      new Set(fields).size === fields.length &&
      mostly(fields, (field) => !marks.isCell(field)) &&
      !isAxis(fields);
    // A title has a few words too, so a header must be wider than that, or name the board.
    const isTelling =
      width >= (delimiter === ' ' ? 9 : 4) || (delimiter !== ' ' && width > 1 && fields.some(isBoardName));
    return isNames && isTelling && (fields.length === width || fields.length === width - 1);
  });
}

function isTable(
  data: readonly Line[],
  style: GridStyle,
  { isWhole }: Sample,
  { marks, options }: Context,
): boolean {
  const rows = style.blocks.flat();
  const hasLabels = mostly(
    rows,
    (row) => typeof row !== 'string' && row.length > 1 && row.some((field) => !marks.isCell(field)),
  );
  const isMostlyWords = 2 * rows.length < data.length;
  if (options.columns || hasLabels || isMostlyWords || mostly(data, ({ text }) => text.includes('/')))
    return true;
  return hasBoardALine(style, isWhole, options.shape, data[0]?.number ?? 1);
}

function delimiterFor(format: Format | undefined, find: () => Delimiter): Delimiter {
  if (format === 'tsv' || format === 'lines') return format === 'tsv' ? '\t' : '';
  const found = find();
  return format === 'csv' && (found === ' ' || found === '') ? ',' : found;
}

export function readerFor(sample: Sample, context: Context): LineReader {
  const { marks, options } = context;
  const filled = sample.lines.filter(({ text }) => !isBlank(text) && !marks.isComment(text));
  if (filled.length === 0 && sample.isWhole) return { line() {}, end() {} };
  const lines = filled.length > 0 ? filled : [{ text: '', number: 1 }];
  const format = options.format ?? markedFormat(lines) ?? (holdsMoves(lines, context) ? 'moves' : undefined);
  if (format === 'moves') return moveListReader(lines, context);
  if (format && format in READERS) return READERS[format as keyof typeof READERS](context);

  const data = dataLines(lines, context);
  const delimiter = delimiterFor(format, () =>
    delimiterOf(
      data.map(({ text }) => text),
      sample,
      context,
    ),
  );
  const style = gridStyle(sample, delimiter, context);
  const isGrid = format
    ? format === 'grid'
    : !hasHeader(lines, delimiter, context) && !isTable(data, style, sample, context);
  const uncounted = { ...sample, lines: sample.lines.filter(({ number }) => number !== style.count?.line) };
  const start = (inner: Context): LineReader =>
    isGrid ? gridReader(style, sample.isWhole, inner) : tableReader(uncounted, delimiter, inner);
  return style.count ? counted(style.count, context, start) : start(context);
}
