import { optionalShape } from '../geometry/shape.js';
import { badRules, checkKeys, wholeNumber } from '../options.js';
import { quote } from '../text.js';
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
};

const KEYS = [
  ...Object.keys(CHOICES),
  'shape',
  'symbols',
  'header',
  'columns',
  'field',
  'planes',
  'onReading',
];

function checkChoice(value: unknown, option: string, choices: readonly unknown[]): void {
  if (value !== undefined && !choices.includes(value))
    throw badRules(`${option} must be one of ${choices.map(quote).join(', ')}, not ${quote(value)}`, {
      option,
    });
}

export function checkOptions(given: ReadOptions): Given {
  checkKeys(given, 'options', KEYS);
  const options = { ...given, shape: optionalShape(given.shape) };
  const { header, columns, field, planes, onReading } = options;
  for (const [key, choices] of Object.entries(CHOICES))
    checkChoice(options[key as keyof typeof CHOICES], key, choices);
  if (header !== undefined) wholeNumber(header, 'header', 0);
  if (columns !== undefined)
    wholeNumber(columns?.[1], 'the last of columns', wholeNumber(columns?.[0], 'the first of columns'));
  if (field !== undefined && (typeof field !== 'string' || field === ''))
    throw badRules(`field must be a name or a path, not ${quote(field)}`, { option: 'field' });
  if (field && columns)
    throw badRules('field and columns cannot both be given', { reason: 'option-conflict', option: 'field' });
  if (planes !== undefined && !Array.isArray(planes))
    throw badRules(`planes must be an array, not ${quote(planes)}`, { option: 'planes' });
  for (const plane of planes ?? []) checkChoice(plane, 'planes', ['X', 'O', 'empty', null]);
  if (onReading !== undefined && typeof onReading !== 'function')
    throw badRules(`onReading must be a function, not ${quote(onReading)}`, { option: 'onReading' });
  return { options, marks: new Marks(options.symbols, options.order) };
}

/** An option that picks part of a file must not be passed over, as another part would then be read. */
export function checkApplies(layout: Layout, { field, planes }: ReadOptions): void {
  const { format } = layout;
  if (planes && !('sides' in layout))
    throw unclear('--planes is for NumPy arrays, and this is text', 1, 'planes');
  if (field && ['grid', 'psq', 'sgf', 'npy'].includes(format))
    throw unclear(`--field names a part of a table, of JSON or of an npz, but this is ${format}`, 1, 'field');
}
