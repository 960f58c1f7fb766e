// The lines of a drawn board.
import type { Delimiter } from '../fields.js';
import { commonest } from '../sample.js';

export type Row = string | string[];

/** `gap` ends a board; `rule` is only decoration; `text` is words. */
export type GridLine = Row | { is: 'gap' | 'rule' | 'text' };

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

/** Whether fields count up, as 0 1 2 or A B C do. Go boards leave out the letter I. */
export function isAxis(fields: readonly string[]): boolean {
  const names = fields.filter(Boolean).map((field) => field.toLowerCase());
  const countsFrom = (first: number): boolean => names.every((name, i) => name === `${first + i}`);
  const isAlphabet = ['abcdefghijklmnopqrstuvwxyz', 'abcdefghjklmnopqrstuvwxyz'].some((letters) =>
    names.every((name, i) => name === letters[i]),
  );
  return names.length >= 3 && (countsFrom(0) || countsFrom(1) || isAlphabet);
}

/** Drops the rules from a block such as X|O / -|- / O|X, where they look just like empty rows. */
export function withoutDashedRules<Item extends { row: Row }>(block: Item[], rows: number): Item[] {
  const isDashes = ({ row }: Item): boolean => [...row].every((cell) => cell === '-');
  const isRuled =
    rows > 1 && block.length === 2 * rows - 1 && block.every((item, i) => i % 2 === 0 || isDashes(item));
  return isRuled ? block.filter((_, i) => i % 2 === 0) : block;
}

export function blocksOf(lines: readonly GridLine[]): Row[][] {
  const blocks: Row[][] = [[]];
  for (const line of lines) {
    if (isRow(line)) blocks[blocks.length - 1].push(line);
    else if (line.is !== 'rule') blocks.push([]);
  }
  return blocks.filter(({ length }) => length > 0);
}

/** Stripped rows are as wide as the longest; any others as the commonest. */
export function widthOf(rows: readonly Row[], isStrippable: boolean): number {
  const lengths = rows.map(({ length }) => length);
  return isStrippable ? lengths.reduce((a, b) => Math.max(a, b), 0) : (commonest(lengths) ?? 0);
}
