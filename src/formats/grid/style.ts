// Works out how a file draws its boards.
import { type CountLine, countLineOf } from '../count-line.js';
import { type Delimiter, unquoted } from '../fields.js';
import { type Context, hasWord, isBlank } from '../reader.js';
import { commonest, type Sample } from '../sample.js';
import { type Cutter, cutterFor } from './cutters.js';
import { blocksOf, type GridLine, isRule, type Row, withPipes } from './rows.js';

export interface GridStyle {
  read(text: string): GridLine;
  count: CountLine | undefined;
  /** Whether empty cells are spaces, which editors strip from the end of a row. */
  isStrippable: boolean;
  /** The rows in the sample, in their blocks. */
  blocks: Row[][];
}

export function gridStyle(sample: Sample, delimiter: Delimiter, { marks, options }: Context): GridStyle {
  const plain = (text: string): string => (delimiter === '' ? unquoted(text) : withPipes(text));
  const isWords = (text: string): boolean =>
    hasWord(text) && !marks.looksLikeCells(text.replace(/[|,;\t"]/g, ''));
  const isSides = (text: string): boolean =>
    /^\s*\d{1,4}\s+\d{1,4}\s*$/.test(text) && /[3-9]|\d\d/.test(text);
  const isOther = (text: string): boolean => marks.isComment(text) || isSides(text);
  const content = sample.lines.filter(({ text }) => !isBlank(text) && !isOther(text) && !isWords(text));
  const count = countLineOf(content, delimiter);
  const lines = sample.lines.filter(({ number }) => number !== count?.line);
  const texts = content
    .slice(count ? 1 : 0)
    .map(({ text }) => plain(text))
    .filter((text) => !isRule(text, delimiter));
  const rowLength = commonest(texts.map((text) => text.trim().length));
  // Capitals of a row's length are a row in the wrong letters, and no title.
  const isDamagedRow = (text: string): boolean =>
    text.trim().length === rowLength && /^[\p{Lu}._-]+$/u.test(text.trim());

  const readerWith =
    (cut: Cutter) =>
    (raw: string): GridLine => {
      const text = plain(raw);
      if (isOther(text) || (isWords(text) && !isDamagedRow(text))) return { is: 'text' };
      if (isRule(text, delimiter)) return { is: delimiter === '' && !text.includes('+') ? 'gap' : 'rule' };
      return cut(text);
    };
  const blocksWith = (cut: Cutter): Row[][] => blocksOf(lines.map(({ text }) => text).map(readerWith(cut)));

  const uncut = blocksWith((text) => (/^ ?$/.test(text) ? { is: 'gap' } : text));
  const clues = {
    texts,
    usesSpaces: !texts.some((text) => marks.showsEmpties(text)),
    columns: options.shape?.at(-1),
    height: commonest(uncut.map(({ length }) => length)) ?? 0,
    marks,
  };
  return {
    read: readerWith(cutterFor(clues, delimiter)),
    count,
    isStrippable: delimiter === '' && clues.usesSpaces,
    blocks: blocksWith(cutterFor(clues, delimiter)),
  };
}
