// Reads the values of flags. Commander prints a complaint after the flag and the value that it is about.
import { InvalidArgumentError } from 'commander';
import type { Delimiter } from '../../formats/record.js';
import type { Plane, Rules, Symbols } from '../../index.js';

export const DELIMITER_NAMES: Readonly<Record<string, Delimiter>> = {
  comma: ',',
  semicolon: ';',
  tab: '\t',
  pipe: '|',
  space: ' ',
  none: '',
};

/** The value of --wrap, which may be left out. */
export const WRAPPED_SIDES = /^(?:yes|no|true|false|[01])(?:[,x](?:yes|no|true|false|[01]))*$/i;

function notWrittenAs(example: string): InvalidArgumentError {
  return new InvalidArgumentError(`It is written as in ${example}.`);
}

function numbersIn(text: string, pattern: RegExp, example: string): number[] {
  if (!pattern.test(text)) throw notWrittenAs(example);
  return text.split(/\D/).map(Number);
}

export function parseWholeNumber(text: string): number {
  return numbersIn(text, /^\d+$/, '5')[0];
}

export function parseBudget(text: string): number {
  return text === 'Infinity' ? Infinity : parseWholeNumber(text);
}

export function parseTop(text: string): number {
  if (/^all$/i.test(text)) return Number.MAX_SAFE_INTEGER;
  if (/^0*[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It is a number of 1 or more, or all.');
}

const MILLISECONDS_IN: Readonly<Record<string, number>> = { ms: 1, s: 1000, m: 60_000, min: 60_000 };

/** In milliseconds, which is also the unit of a bare whole number. A bare 0.5 was surely not meant so. */
export function parseDuration(text: string): number {
  const withUnit = /^\d+$/.test(text) ? `${text}ms` : text;
  const [, amount, unit = ''] = /^(\d*\.?\d+) ?(ms|s|m|min)$/i.exec(withUnit) ?? [];
  const milliseconds = Math.ceil(Number(amount) * MILLISECONDS_IN[unit.toLowerCase()]);
  if (Number.isSafeInteger(milliseconds) && milliseconds > 0) return milliseconds;
  throw new InvalidArgumentError('It is a time above zero, as in 500ms, 2.5s or 1m.');
}

export function parseShape(text: string): number[] {
  return numbersIn(text, /^\d+(?:[x×]\d+)*$/i, '6x7');
}

export function parseStones(text: string): number[] {
  return numbersIn(text, /^\d+,\d+$/, '1,2');
}

export function parseColumns(text: string): [first: number, last: number] {
  const [first, last = first] = numbersIn(text, /^\d+(?:-\d+)?$/, '1-9');
  return [first, last];
}

/** In any case of letters. */
export function parseChoice<Choice extends string>(text: string, choices: readonly Choice[]): Choice {
  const wanted = text.trim().toLowerCase();
  const choice = choices.find((name) => name.toLowerCase() === wanted);
  if (choice) return choice;
  throw new InvalidArgumentError(`It is ${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}.`);
}

export function parseWrap(text: string): Rules['wrap'] {
  if (!WRAPPED_SIDES.test(text))
    throw new InvalidArgumentError('It is yes or no for each axis of the shape, as in no,yes.');
  const sides = text.split(/[,x]/i).map((side) => /^(?:yes|true|1)$/i.test(side));
  return sides.length === 1 ? sides[0] : sides;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InvalidArgumentError('It is written as JSON.');
  }
}

function parsePlane(text: string): Plane {
  if (/^(?:|_|null|none)$/i.test(text)) return null;
  const name = parseChoice(text, ['X', 'O', 'empty', '-'] as const);
  return name === '-' ? null : name;
}

export function parsePlanes(text: string): Plane[] {
  return text.split(',').map(parsePlane);
}

/** By its name, or as the character itself. */
export function parseDelimiter(text: string): Delimiter {
  const character = text.replace('\\t', '\t');
  const delimiter = Object.values(DELIMITER_NAMES).find((known) => known === character);
  return delimiter ?? DELIMITER_NAMES[parseChoice(text, Object.keys(DELIMITER_NAMES))];
}

/** A player who is left out keeps the usual letter. There may be several marks for an empty cell. */
export function parseSymbols(text: string): Symbols {
  const example = 'X=R,O=Y or empty=E or X=1,O=0,empty=2';
  const marks: Record<string, string[]> = { x: [], o: [], empty: [] };
  for (const pair of text.split(',')) {
    const match = /^\s*(x|o|empty)=(.*)$/i.exec(pair);
    if (!match) throw notWrittenAs(example);
    const [, name, mark] = match;
    marks[name.toLowerCase()].push(mark);
  }
  const { x, o, empty } = marks;
  if (x.length > 1 || o.length > 1) throw notWrittenAs(example);
  return { X: x[0], O: o[0], empty: empty.length > 0 ? empty : undefined };
}
