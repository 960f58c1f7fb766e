// Works out whether a zip of arrays is an npz, and which of its arrays holds the boards.
import { shapeName } from '../../geometry/shape.js';
import { quote } from '../../text.js';
import { listed } from '../describe.js';
import { type FileError, orError, unclear } from '../fault.js';
import type { NpyHeader } from '../numpy/header.js';
import type { ReadOptions } from '../record.js';
import { guessArray } from './array.js';

/** The header of each array, by its name. */
export type NpyHeaders = ReadonlyMap<string, NpyHeader>;

const NAME_OF_BOARDS = /(?:^|\/)(?:board|state|position|obs(?:ervation)?)s?$/i;

/** The arrays that may hold boards. A lone board, or text, is only a label beside an array of many boards. */
function arraysOfBoards(headers: NpyHeaders, options: ReadOptions): string[] {
  const fitting: string[] = [];
  const ofManyBoards: string[] = [];
  for (const [name, header] of headers) {
    const layout = orError(1, () => guessArray(header, options));
    if ('error' in layout) continue;
    fitting.push(name);
    if (layout.shape && !layout.isOneBoard) ofManyBoards.push(name);
  }
  return ofManyBoards.length > 0 ? ofManyBoards : fitting;
}

/**
 * The names in an npz may have slashes, as `train/boards` and `train/labels` do. But several arrays of boards in
 * folders, or a lone one, are files that someone zipped.
 */
export function isNpz(headers: NpyHeaders, options: ReadOptions): boolean {
  const hasFolders = [...headers.keys()].some((name) => name.includes('/'));
  if (!hasFolders || options.field) return headers.size > 0;
  return headers.size > 1 && arraysOfBoards(headers, options).length === 1;
}

function askForArray(summary: string, headers: NpyHeaders): FileError {
  const choices = [...headers].map(([name, { sides }]) => `${quote(name)} (${shapeName(sides)})`);
  return unclear(`${summary}; the file has ${listed(choices)}`, 1, 'field');
}

/** The array that is given, the only one, the only one that fits, or the only one with a name such as `boards`. */
export function chooseArray(headers: NpyHeaders, options: ReadOptions): string {
  const { field } = options;
  if (field && !headers.has(field)) throw askForArray(`no array is named ${quote(field)}`, headers);
  if (field) return field;

  const fitting = arraysOfBoards(headers, options);
  const candidates = fitting.length > 0 ? fitting : [...headers.keys()];
  if (candidates.length === 1) return candidates[0];
  const named = candidates.filter((name) => NAME_OF_BOARDS.test(name));
  if (named.length === 1) return named[0];
  throw askForArray(`${fitting.length > 1 ? 'several arrays look' : 'no array looks'} like boards`, headers);
}
