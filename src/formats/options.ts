import { optionalShape, shapeName } from '../geometry/shape.js';
import { badRules, checkKeys, oneOf, wholeNumber } from '../options.js';
import { readRules } from '../rules/rules.js';
import { printable, quote } from '../text.js';
import { unclear } from './fault.js';
import { Marks } from './fields/marks.js';
import type { Layout } from './layout.js';
import type { Given } from './reader.js';
import { DELIMITERS, formats, ORDERS, type ReadOptions } from './record.js';

const CHOICES = {
  format: formats,
  gravity: [true, false],
  delimiter: DELIMITERS,
  order: ORDERS,
  columnBase: [0, 1],
  planesLast: [true, false],
  unseen: [true, false],
  advise: [true, false],
};

export const READ_KEYS = [
  ...Object.keys(CHOICES),
  'shape',
  'symbols',
  'header',
  'columns',
  'field',
  'planes',
];

export function checkOptions(given: ReadOptions): Given {
  checkKeys(given, 'options', [...READ_KEYS, 'rules', 'nameOption', 'onReading']);
  const { rules } = given;
  readRules(rules);
  const options = {
    ...given,
    shape: optionalShape(given.shape ?? rules?.shape),
    gravity: given.gravity ?? rules?.gravity,
  };
  const { header, columns, field, planes } = options;
  for (const [key, choices] of Object.entries(CHOICES)) {
    const value = options[key as keyof typeof CHOICES];
    if (value !== undefined) oneOf<unknown>(value, key, choices);
  }
  if (header !== undefined) wholeNumber(header, 'header', 0);
  if (columns !== undefined) {
    const first = wholeNumber(columns?.[0], 'the first of columns');
    wholeNumber(columns[1], 'the last of columns', first);
  }
  if (field !== undefined && (typeof field !== 'string' || field === ''))
    throw badRules(`field must be a name or a path, not ${quote(field)}`, { option: 'field' });
  if (field && columns)
    throw badRules('field and columns cannot both be given', { reason: 'option-conflict', option: 'field' });
  if (planes !== undefined && !Array.isArray(planes))
    throw badRules(`planes must be an array, not ${quote(planes)}`, { option: 'planes' });
  for (const plane of planes ?? []) oneOf(plane, 'planes', ['X', 'O', 'empty', null]);
  for (const option of ['nameOption', 'onReading'] as const)
    if (!['undefined', 'function'].includes(typeof options[option]))
      throw badRules(`${option} must be a function, not ${quote(options[option])}`, { option });
  return { options, marks: new Marks(options) };
}

/** An option's value, as a person would write it. */
export function textOfValue(option: keyof ReadOptions, value: unknown): string {
  if (option === 'shape') return shapeName(value as number[]);
  if (option === 'columns') return [...new Set(value as number[])].join('-');
  if (option === 'planes') return (value as unknown[]).map((plane) => plane ?? '-').join();
  if (option !== 'symbols') return printable(`${value}`);
  return printable(
    Object.entries(value as object)
      .map((entry) => entry.join('='))
      .join(),
  );
}

export function nameOfOption(
  { nameOption }: ReadOptions,
  option: keyof ReadOptions,
  value?: unknown,
): string {
  if (nameOption) return nameOption(option, value);
  if (value === undefined) return `\`${option}\``;
  const text = textOfValue(option, value);
  return `\`${option}\` ${option === 'field' ? `"${text}"` : text}`;
}

/** An option that picks part of a file must not be passed over, as another part would then be read. */
export function checkApplies(layout: Layout, options: ReadOptions): void {
  const { format } = layout;
  const isArray = format === 'npy' || format === 'npz';
  const hasLists =
    isArray || 'isList' in layout || ('content' in layout && layout.content.holds === 'boards');
  const refuse = (option: keyof ReadOptions, use: string): never => {
    throw unclear(`${nameOfOption(options, option)} ${use}, but this is ${format}`, 1, option);
  };
  if (options.planes && !hasLists) refuse('planes', 'is for NumPy arrays and for lists as JSON has them');
  if (options.columns && isArray) refuse('columns', 'is for tables');
  if (options.field && ['grid', 'psq', 'sgf', 'npy'].includes(format))
    refuse('field', 'names a part of a table, of JSON or of an npz');
}
