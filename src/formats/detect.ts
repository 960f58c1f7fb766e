// Recognises a format by the start of the file.
import { sizeOf } from '../board/shape.js';
import { arffReader } from './arff.js';
import { squareOf } from './columns.js';
import { counted } from './count-line.js';
import { type Delimiter, splitFields } from './fields.js';
import { gridReader } from './grid.js';
import { type GridStyle, gridStyle, isRule, widthOf, withPipes } from './grid-style.js';
import { jsonLinesReader, jsonReader } from './json.js';
import { isDropList, isPointList, moveListReader } from './move-list.js';
import { PSQ_HEADER, psqReader } from './psq.js';
import { ambiguousSquare, type Context, hasWord, isBlank, isComment, type LineReader } from './reader.js';
import type { Format } from './record.js';
import { commonest, countOf, mostly, type Sample } from './sample.js';
import { sgfReader } from './sgf.js';
import { tableReader } from './table.js';

/** Enough of a line to recognise it by. */
const GLANCE = 2000;

/** The formats that have a mark of their own. `data` is the lines below any title. */
function markedFormat(texts: readonly string[], data: readonly string[]): Format | undefined {
  const opening = texts.slice(0, 20).map((text) => text.slice(0, GLANCE).trim());
  if (opening.some((text) => PSQ_HEADER.test(text))) return 'psq';
  if (texts.some((text) => /^\s{0,99}@(?:relation|attribute)\s/i.test(text))) return 'arff';
  const isJson = (text: string): boolean => /^\s{0,99}[[{]/.test(text);
  if (
    !isJson(opening[0]) &&
    /(?:^|\n)[^\n"]{0,200}\(\s*;\s*(?:[A-Za-z]+\s*\[|[;()]|$)/.test(opening.join('\n'))
  )
    return 'sgf';
  const isWholeValue = (text: string): boolean =>
    /^[[{"]/.test(text) && /[\]}"]$/.test(text.trimEnd()) && text.trim().length > 2;
  const trimmed = texts.map((text) => text.trimStart());
  const isOpenEnded =
    /^[[{]/.test(trimmed[0]) &&
    !isWholeValue(trimmed[0]) &&
    /^[\]}]|[\]}]\s*[\]}]$/.test(trimmed[trimmed.length - 1].trimEnd()) &&
    /[[{,]$/.test(opening[0]);
  if (
    texts.length > 1 &&
    !isOpenEnded &&
    trimmed.some(isJson) &&
    2 * countOf(trimmed, isWholeValue) >= texts.length
  )
    return 'jsonl';
  if (isJson(opening[0])) return 'json';
  const glances = data.map((text) => text.slice(0, GLANCE));
  return mostly(glances, isPointList) || 2 * countOf(glances, isDropList) >= glances.length
    ? 'moves'
    : undefined;
}

/** Spaces are between cells only where they cannot be cells. */
function isSpaced(data: readonly string[], sample: Sample, context: Context): boolean {
  const { marks, options } = context;
  const rows = data.map((text) => text.trim().split(/\s+/));
  const usual = commonest(rows.map(({ length }) => length)) ?? 0;
  if (usual < 2 || 2 * countOf(rows, ({ length }) => length === usual) < rows.length) return false;
  if (data.some((text) => marks.showsEmpties(text)) || rows.some((row) => row.some(hasWord))) return true;
  if (!mostly(rows, (row) => row.every((field) => marks.isCell(field)))) return false;
  const height = commonest(gridStyle(sample, ' ', context).blocks.map(({ length }) => length));
  return usual >= 9 || usual === (options.shape?.at(-1) ?? height);
}

function delimiterOf(data: readonly string[], sample: Sample, context: Context): Delimiter {
  const rows = data.map(withPipes).filter((text) => !isRule(text, '|'));
  const [best] = (['\t', ';', ',', '|'] as const)
    .filter(
      (delimiter) => 2 * countOf(rows, (text) => text.trim().includes(delimiter)) >= Math.max(1, rows.length),
    )
    .map((delimiter) => {
      const split = rows.slice(-50).map((text) => splitFields(text, delimiter) ?? []);
      // The right delimiter leaves cells, where a wrong one cuts inside a label.
      const cells = split.reduce(
        (sum, fields) => sum + countOf(fields, (field) => context.marks.isCell(field)),
        0,
      );
      return { delimiter, score: cells + countOf(split, ({ length }) => length > 1) };
    })
    .sort((a, b) => b.score - a.score);
  return best && best.score > 0 ? best.delimiter : isSpaced(rows, sample, context) ? ' ' : '';
}

/** Whether each line is a whole board, and not one row of a board. */
function hasBoardALine(
  data: readonly string[],
  style: GridStyle,
  sample: Sample,
  { marks, options }: Context,
): boolean {
  const { blocks } = style;
  const rows = blocks.flat();
  const hasLabel = (row: string | string[]): boolean =>
    typeof row !== 'string' && row.length > 1 && row.some((field) => !marks.isCell(field));
  const isSlashed = (text: string): boolean => text.includes('/');
  if (options.columns || mostly(data, isSlashed) || 2 * rows.length < data.length || mostly(rows, hasLabel))
    return true;
  const width = widthOf(rows, style.isStrippable);
  if (options.shape) {
    const columns = options.shape[options.shape.length - 1];
    const size = sizeOf(options.shape);
    return (
      size === columns ||
      Math.abs(width - size) < Math.abs(width - columns) ||
      (style.isStrippable && width > columns && blocks.length === 1 && rows.length !== size / columns)
    );
  }
  if (rows.length === 1 || width < 9 || !squareOf(width))
    return (
      rows.length === 1 ||
      (style.isStrippable && width <= 9 && blocks.length === 1 && rows.length >= 2 * width && width > 4)
    );
  const heights = (sample.isWhole || blocks.length === 1 ? blocks : blocks.slice(0, -1)).map(
    ({ length }) => length,
  );
  if (style.count)
    return sample.isWhole ? rows.length === style.count.value && rows.length !== width : heights[0] !== width;
  if (heights.length > 1 && mostly(heights, (height) => height === width)) return false;
  const isEven = heights.length > 1 && heights.every((height) => height === heights[0] && 2 * height > width);
  if (isEven || (blocks.length === 1 && (sample.isWhole ? rows.length === width : rows.length <= width)))
    throw ambiguousSquare(width, sample.lines.find(({ text }) => text === data[0])?.number ?? 1);
  return true;
}

/** A row of distinct names is a header, and only tables have those. */
function hasHeader(texts: readonly string[], delimiter: Delimiter, { marks }: Context): boolean {
  const width = splitFields(texts[texts.length - 1], delimiter)?.length ?? 0;
  return texts.slice(0, 20).some((text) => {
    const fields = splitFields(text, delimiter) ?? [];
    const isNames = new Set(fields).size === fields.length && mostly(fields, (field) => !marks.isCell(field));
    return (
      isNames &&
      (fields.length === width || fields.length === width - 1) &&
      width >= (delimiter === ' ' ? 9 : 4)
    );
  });
}

export function readerFor(sample: Sample, context: Context): LineReader {
  const { marks, options } = context;
  const texts = sample.lines.map(({ text }) => text).filter((text) => !isBlank(text) && !isComment(text));
  if (texts.length === 0 && sample.isWhole) return { line() {}, end() {} };
  if (texts.length === 0) texts.push('');
  const isTitle = (text: string): boolean =>
    (/^\s*\d+\s*$/.test(text) && texts.length > 1 && !/^\s*\d+\s*$/.test(texts[1])) ||
    (hasWord(text) &&
      countOf(
        text.slice(0, GLANCE).split(/[\s,;|"]+/),
        (field) => field && (marks.isCell(field) || (field.length > 8 && marks.looksLikeCells(field))),
      ) === 0);
  const data = texts.slice(
    Math.max(
      0,
      texts.findIndex((text, i) => i >= 20 || !isTitle(text)),
    ),
  );
  const format = options.format ?? markedFormat(texts, data);
  if (format === 'psq') return psqReader(context);
  if (format === 'sgf') return sgfReader(context);
  if (format === 'arff') return arffReader(context);
  if (format === 'json') return jsonReader(context);
  if (format === 'jsonl') return jsonLinesReader(context);
  if (format === 'moves') return moveListReader(sample, context);
  const found = format === 'tsv' ? '\t' : format === 'lines' ? '' : delimiterOf(data, sample, context);
  const delimiter = format === 'csv' && (found === ' ' || found === '') ? ',' : found;
  const style = gridStyle(sample, delimiter, context);
  const isTable = format
    ? format !== 'grid'
    : hasHeader(texts, delimiter, context) || hasBoardALine(data, style, sample, context);
  const start = (inner: Context): LineReader =>
    isTable
      ? tableReader(
          { ...sample, lines: sample.lines.filter(({ number }) => number !== style.count?.line) },
          delimiter,
          inner,
        )
      : gridReader(style, sample.isWhole, inner);
  return style.count ? counted(style.count, context, start) : start(context);
}
