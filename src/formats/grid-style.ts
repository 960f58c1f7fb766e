// Works out how a file draws its boards: what is between the cells, and what shape they have.
import type { Shape } from '../board/shape.js';
import { type CountLine, countLineOf } from './count-line.js';
import { type Delimiter, splitFields, unquoted } from './fields.js';
import { type Context, hasWord, isBlank, isComment } from './reader.js';
import { commonest, mostly, type Sample } from './sample.js';

export type Row = string | string[];

/** `gap` ends a board; `rule` is only decoration; `text` is words. */
export type GridLine = Row | { is: 'gap' | 'rule' | 'text' };

export interface GridStyle {
  read(text: string): GridLine;
  count: CountLine | undefined;
  /** Whether empty cells are spaces, which editors strip from the end of a row. */
  isStrippable: boolean;
  /** The rows in the sample, in their blocks. */
  blocks: Row[][];
}

export function isRow(line: GridLine): line is Row {
  return typeof line === 'string' || Array.isArray(line);
}

/** Vertical box lines are pipes. */
export function withPipes(text: string): string {
  return text.replace(/[\u2502\u2503\u2551]/g, '|');
}

export function isRule(text: string, delimiter: Delimiter): boolean {
  if (!/^[\s|+=:_\u2500-\u257f\u2014-]+$/.test(text)) return false;
  return /[+=\u2500-\u257f\u2014]/.test(text) || (delimiter !== '' && /--|__/.test(text));
}

/** Drops the rules from a block such as X|O / -|- / O|X, where they look just like empty rows. */
export function withoutDashedRules<Item extends { row: Row }>(block: Item[], rows: number): Item[] {
  const isDashes = ({ row }: Item): boolean => [...row].every((cell) => cell === '-');
  const isRuled =
    rows > 1 && block.length === 2 * rows - 1 && block.every((item, i) => i % 2 === 0 || isDashes(item));
  return isRuled ? block.filter((_, i) => i % 2 === 0) : block;
}

function blocksOf(lines: readonly GridLine[]): Row[][] {
  const blocks: Row[][] = [[]];
  for (const line of lines) {
    if (isRow(line)) blocks[blocks.length - 1].push(line);
    else if (line.is !== 'rule') blocks.push([]);
  }
  return blocks.filter(({ length }) => length > 0);
}

export function widthOf(block: readonly Row[], isStrippable: boolean): number {
  const lengths = block.map(({ length }) => length);
  return isStrippable ? lengths.reduce((a, b) => Math.max(a, b), 0) : (commonest(lengths) ?? 0);
}

export function gridStyle(sample: Sample, delimiter: Delimiter, { marks, options }: Context): GridStyle {
  const columns = options.shape?.at(-1);
  const isText = (text: string): boolean =>
    hasWord(text) && !marks.looksLikeCells(text.replace(/[|,;\t"]/g, ''));
  const content = sample.lines.filter(({ text }) => !isBlank(text) && !isComment(text) && !isText(text));
  const count = countLineOf(content, delimiter);
  const texts = content
    .slice(count ? 1 : 0)
    .map(({ text }) => (delimiter === '' ? unquoted(text) : withPipes(text)))
    .filter((text) => !isRule(text, delimiter));
  const usesSpaces = !texts.some((text) => marks.showsEmpties(text));
  const isStrippable = delimiter === '' && usesSpaces;
  const usualLength = commonest(texts.map((text) => (isStrippable ? text : text.trim()).length)) ?? 0;
  const delimiters = (commonest(texts.map((text) => text.split(delimiter || '|').length)) ?? 1) - 1;
  let isBordered =
    delimiter === '|' && mostly(texts, (text) => /^\s*\|/.test(text) && text.trimEnd().endsWith('|'));
  let [indent, widest] = [0, Infinity];

  function read(raw: string): GridLine {
    const text = delimiter === '' ? unquoted(raw) : withPipes(raw);
    if (isBlank(text)) {
      if (delimiter === '\t' && usesSpaces && text.length === delimiters && !text.includes(' '))
        return text.split('\t');
      return isStrippable && text.length > 1 && text.length === (columns ?? usualLength)
        ? text
        : { is: 'gap' };
    }
    if (isComment(text) || isText(text)) return { is: 'text' };
    if (isRule(text, delimiter)) return { is: delimiter === '' && !text.includes('+') ? 'gap' : 'rule' };
    if (delimiter === '') {
      if (/^\s*-{3,}\s*$/.test(text) && text.trim().length !== (columns ?? usualLength)) return { is: 'gap' };
      if (!isStrippable) return marks.split(text.trim());
      const row = text.replace(/^ +/, (spaces) => spaces.slice(indent));
      return marks.split(row.length > widest ? row.trimEnd().padEnd(widest) : row);
    }
    const fields = splitFields(text, delimiter) ?? [text];
    if (!usesSpaces && !fields.some(Boolean)) return { is: 'gap' };
    if (isBordered && fields[0] === '' && fields[fields.length - 1] === '') return fields.slice(1, -1);
    return usesSpaces ? fields : fields.slice(0, fields.findLastIndex(Boolean) + 1);
  }

  const readSample = (): Row[][] =>
    blocksOf(sample.lines.filter(({ number }) => number !== count?.line).map(({ text }) => read(text)));
  // Empty outer columns look like a border or an indent. The width that is given, or else a square, tells them apart.
  const wanted = columns ?? commonest(readSample().map(({ length }) => length)) ?? 0;
  if (isBordered && delimiters + 1 === wanted) isBordered = false;
  if (isStrippable) {
    const spare =
      widthOf(
        texts.map((text) => text.trimEnd()),
        true,
      ) - wanted;
    if (columns !== undefined) widest = columns;
    if (spare > 0 && texts.every((text) => text.startsWith(' '.repeat(spare)))) indent = spare;
  }
  return { read, count, isStrippable, blocks: readSample() };
}

/** The shape of most blocks, unless it is so long or so tall that they are unlikely to be single boards. */
export function usualShape({ blocks, count, isStrippable }: GridStyle, isWhole: boolean): Shape | undefined {
  const ended = isWhole || blocks.length === 1 ? blocks : blocks.slice(0, -1);
  const columns = widthOf(ended.flat(), isStrippable);
  const heights = ended.map(
    (block) =>
      withoutDashedRules(
        block.map((row) => ({ row })),
        columns,
      ).length,
  );
  const rows = commonest(heights) ?? 0;
  if (
    count &&
    ended.length === 1 &&
    count.value > 1 &&
    !(isWhole && rows === count.value && rows === columns)
  )
    return [isWhole && rows % count.value === 0 ? rows / count.value : columns, columns];
  if (!isWhole && blocks.length === 1) return undefined;
  if (
    isStrippable &&
    rows !== columns &&
    (rows < columns || ended.flat().some(({ length }) => length < columns))
  )
    return rows > columns && rows < 2 * columns ? [rows, rows] : undefined;
  return rows < 2 * columns && columns <= 2 * rows ? [rows, columns] : undefined;
}
