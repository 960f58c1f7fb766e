// One game a line: column digits such as 4453, or points such as h8 i9.
import { presets } from '../index.js';
import type { Rules } from '../rules/rules.js';
import { plural, quote } from '../text.js';
import {
  type Context,
  FileError,
  hasWord,
  isBlank,
  isComment,
  type LineReader,
  skipTitle,
} from './reader.js';
import type { FileRecord } from './record.js';
import { commonest, countOf, mostly, type Sample } from './sample.js';

function tokensOf(text: string): string[] {
  return text.split(/[\s,;"]+/).filter(Boolean);
}

/** Without move numbers and a result. */
function pointText(text: string): string {
  return text.toLowerCase().replace(/\b\d{1,4}\.+|(?:1-0|0-1|1\/2-1\/2|\*)\s{0,99}$/g, ' ');
}

export function isPointList(text: string): boolean {
  const rest = pointText(text).replace(/[a-z]\d{1,2}/g, '.');
  return rest.includes('.') && /^[\s,;".]+$/.test(rest) && /\d/.test(text) && !pointText(text).includes('.');
}

/** Digits, perhaps followed by scores; or digits one by one. A digit above 2 tells either from a row of cells. */
export function isDropList(text: string): boolean {
  const tokens = tokensOf(text);
  if (
    !/^\d+$/.test(tokens[0] ?? '') ||
    !tokens.every((token) => /^-?\d{1,4}$/.test(token) || token === tokens[0])
  )
    return false;
  return (
    (tokens.length <= 8 && /[3-9]/.test(tokens[0])) ||
    3 * countOf(tokens, (token) => /^[3-9]$/.test(token)) > tokens.length
  );
}

function pointsReader(texts: string[], { options }: Context): (text: string, line: number) => FileRecord {
  const rules: Rules = { ...presets.gomoku, shape: options.shape ?? presets.gomoku.shape };
  const rows = rules.shape?.at(-2) ?? 1;
  if (rules.shape?.length !== 2) throw new FileError('points such as h8 need a flat board; check --shape', 1);
  if (texts.length > 2 && texts.every((text) => pointText(text).match(/[a-z]/g)?.length === 1))
    throw new FileError('every line has one move; write each game on one line', 1);
  return (text, line) => {
    if (!isPointList(text))
      return { line, error: `${quote(text.trim())} is not a list of points such as h8 i9` };
    const points = [...pointText(text).matchAll(/([a-z])(\d+)/g)];
    return {
      line,
      moves: points.map(([, letter, row]) => [rows - Number(row), letter.charCodeAt(0) - 97]),
      rules,
    };
  };
}

function dropsReader(texts: string[], { options }: Context): (text: string, line: number) => FileRecord {
  const rules: Rules = { ...presets.connectFour, shape: options.shape ?? presets.connectFour.shape };
  const columns = rules.shape?.at(-1) ?? 0;
  if (rules.shape?.length !== 2) throw new FileError('column digits need a flat board; check --shape', 1);
  const isSpaced = mostly(
    texts,
    (text) => tokensOf(text).length > 2 && tokensOf(text).every((t) => /^\d\d?$/.test(t)),
  );
  const fields = commonest(texts.map((text) => tokensOf(text).length));
  const digitsOf = (text: string): number[] =>
    Array.from(isSpaced ? tokensOf(text) : (tokensOf(text)[0] ?? ''), Number);
  // Until a game touches the first or the last column, both countings give it the same verdict.
  const baseShownBy = (games: number[][], line: number): number | undefined => {
    const [zeros, lasts] = [0, columns].map((digit) => countOf(games, (digits) => digits.includes(digit)));
    if (zeros > 0 && lasts > 0 && Math.max(zeros, lasts) < 3 * Math.min(zeros, lasts))
      throw new FileError(
        `both 0 and ${columns} occur as columns; give --column-base 0 or 1, or a wider --shape`,
        line,
      );
    return zeros === lasts ? undefined : zeros > lasts ? 0 : 1;
  };
  let base = options.columnBase ?? baseShownBy(texts.map(digitsOf), 1);
  return (text, line) => {
    const [digits, tokens] = [digitsOf(text), tokensOf(text)];
    if (digits.length === 0 || !digits.every(Number.isInteger) || (isSpaced && !/^[\d\s,;"]+$/.test(text)))
      return { line, error: `${quote(text.trim())} is not a list of column digits` };
    if (!isSpaced && tokens.length > 1 && tokens.length !== fields)
      return {
        line,
        error: `the line has ${plural(tokens.length, 'field')}, where the others have ${fields}`,
      };
    base ??= digits.includes(0) ? 0 : digits.includes(columns) ? 1 : undefined;
    return { line, moves: digits.map((digit) => digit - (base ?? 1)), rules };
  };
}

export function moveListReader(sample: Sample, context: Context): LineReader {
  const content = sample.lines.filter(({ text }) => !isBlank(text) && !isComment(text));
  const firstGame = content
    .slice(0, 20)
    .findIndex(({ text }) => !hasWord(text) || /^\W*(?:[a-z]?\d{1,2}\W?){3}/i.test(text));
  const titles = new Set(content.slice(0, Math.max(0, firstGame)).map(({ number }) => number));
  const texts = content.slice(titles.size).map(({ text }) => text);
  const read = (
    countOf(texts, isPointList) > countOf(texts, (text) => /^[\s"]*\d+(?![.\d])/.test(text))
      ? pointsReader
      : dropsReader
  )(texts, context);
  return {
    line(text, line) {
      if (titles.has(line)) skipTitle(context, text, line);
      else if (/[^\s,;]/.test(text) && !isComment(text)) context.emit(read(text, line));
    },
    end() {},
  };
}
