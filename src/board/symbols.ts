// Rewrites a board in a caller's own marks as one in X, O and blanks, for the ordinary reader.

import { MAX_SIDES, type Shape, sizeOf } from '../geometry/shape.js';
import { badRules, checkKeys } from '../options.js';
import { quote } from '../text.js';
import type { Board } from './board.js';
import { badBoard, isList, type List } from './input.js';

/** A mark of the caller's own. Text and numbers that read the same are the same mark. */
export type MarkSymbol = string | number | boolean;

/** The marks that a board uses in place of X and O. */
export interface Symbols {
  X: MarkSymbol;
  O: MarkSymbol;
  /** Beside space, `.`, `_`, `-`, `''`, `null` and `undefined`. Left out, it is 0, unless a player is 0. */
  empty?: MarkSymbol | null | readonly (MarkSymbol | null)[];
}

/** Emoji come with and without a variation selector. */
export function bare(symbol: unknown): string {
  return String(symbol ?? '').replaceAll('\ufe0f', '');
}

/** What each of the caller's marks stands for: X, O, a dot or a space. */
export function lettersFor(symbols: Symbols): Map<string, string> {
  checkKeys(symbols, 'symbols', ['X', 'O', 'empty']);
  const empties = symbols.empty === undefined ? [] : [symbols.empty].flat();
  const named: [string, unknown][] = [
    ['X', symbols.X],
    ['O', symbols.O],
    ...empties.map((empty): [string, unknown] => ['.', empty ?? '']),
  ];
  const letters = new Map<string, string>();
  for (const [letter, symbol] of named) {
    const text = bare(symbol);
    if (
      !['string', 'number', 'boolean'].includes(typeof symbol) ||
      /[/\r\n]/.test(text) ||
      (letter !== '.' && text.trim() === '')
    ) {
      throw badRules(`symbols.${letter === '.' ? 'empty' : letter} cannot be ${quote(symbol)}`);
    }
    if ((letters.get(text) ?? letter) !== letter)
      throw badRules(`symbols gives ${quote(symbol)} two meanings`);
    letters.set(text, text === ' ' ? ' ' : letter);
  }
  const offer = (text: string, letter: string): unknown => letters.has(text) || letters.set(text, letter);
  for (const [text, letter] of [...letters]) {
    offer(text.toLowerCase(), letter);
    offer(text.toUpperCase(), letter);
  }
  for (const blank of ['', '.', '_', '-', ...(symbols.empty === undefined ? ['0'] : [])]) offer(blank, '.');
  offer(' ', ' ');
  return letters;
}

export function respell(input: unknown, symbols: Symbols, shape: Shape | undefined): unknown {
  const letters = lettersFor(symbols);
  const longestFirst = [...letters.keys()].filter(Boolean).sort((a, b) => b.length - a.length);
  const refuse = (value: unknown, path: number[]): never => {
    throw badBoard(
      `${quote(value)} at [${path.join(', ')}] is not ${quote(symbols.X)}, ${quote(symbols.O)} or empty`,
    );
  };

  function respellText(text: string, path: number[]): string {
    let row = '';
    for (let at = 0; at < text.length; ) {
      const symbol = longestFirst.find((candidate) => text.startsWith(candidate, at));
      if (symbol === undefined)
        return refuse(String.fromCodePoint(text.codePointAt(at) ?? 0), [...path, row.length]);
      row += letters.get(symbol);
      at += symbol.length;
    }
    return row;
  }

  function respellList(list: List, path: number[]): unknown[] {
    if (path.length === MAX_SIDES) throw badBoard(`the board is nested more than ${MAX_SIDES} deep`);
    const items = Array.from(list);
    const mayBeRows = items.every((item) => typeof item === 'string');
    // An empty string is an empty cell among cells, but a stripped row among rows.
    return items.map((item, i) => {
      if (isList(item)) return respellList(item, [...path, i]);
      if (mayBeRows) return respellText(bare(item), [...path, i]);
      return (
        (typeof item !== 'object' || item === null ? letters.get(bare(item)) : undefined) ??
        refuse(item, [...path, i])
      );
    });
  }

  if (typeof input === 'string') {
    const parts = bare(input).split(/([/\r\n]+)/);
    return parts
      .map((part, i) => (i % 2 ? part : respellText(part, parts.length > 1 ? [i / 2] : [])))
      .join('');
  }
  if (!isList(input)) {
    const { shape: own, cells } = (input ?? {}) as Partial<Board>;
    return isList(cells) ? { shape: own, cells: respellList(cells, []) } : input;
  }
  // Bounds the copy; the reader gives the exact complaint about a wrong length.
  if (shape && input.length > sizeOf(shape)) return input;
  return respellList(input, []);
}
