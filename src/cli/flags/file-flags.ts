// The flags that say how a file is laid out, and what they mean to the readers.
import { type Command, Option } from 'commander';
import { keysOfRules } from '../../formats/games/declared.js';
import { namesNoGame } from '../../formats/judging.js';
import { READ_KEYS, textOfValue } from '../../formats/options.js';
import { formats, ORDERS, type ReadOptions } from '../../formats/record.js';
import type { OpeningName, Rules } from '../../index.js';
import { OPENING_NAMES } from '../../openings/opening-rules.js';
import { flagOf } from './names.js';
import { type RuleFlags, rulesFrom } from './rule-flags.js';
import {
  DELIMITER_NAMES,
  parseColumns,
  parseDelimiter,
  parsePlanes,
  parseSymbols,
  parseWholeNumber,
} from './values.js';

export type FileFlags = RuleFlags & ReadOptions & { opening?: OpeningName | 'none' };

export function addFileFlags(command: Command): void {
  const format = new Option('--format <name>', 'the format, if its content does not show it');
  const order = new Option(
    '--order <order>',
    'how cells are listed: rows is from the top and rows-up from the bottom; ' +
      'columns is each column from the bottom, and columns-down from the top',
  );
  const opening = new Option('--opening <rule>', "hold the first stones of each game to this rule's squares");
  command
    .addOption(opening.choices([...OPENING_NAMES, 'none']))
    .optionsGroup('Files:')
    .addOption(format.choices(formats))
    .option(
      '--delimiter <name>',
      `between fields or cells: ${Object.keys(DELIMITER_NAMES).join(', ')}`,
      parseDelimiter,
    )
    .option('--symbols <marks>', 'the marks that boards use, as X=R,O=Y or empty=E', parseSymbols)
    .option('--header <line>', "the line of a table's header, or 0 for none", parseWholeNumber)
    .option(
      '--columns <first-last>',
      'the columns that hold the cells, the board or the moves, from 1',
      parseColumns,
    )
    .option('--field <name>', 'the column, the array of an npz, or the JSON path, as steps[].0.board')
    .addOption(order.choices(ORDERS))
    .option(
      '--column-base <0|1>',
      'the number of the first column, row or cell in a list of moves',
      parseWholeNumber,
    )
    .option(
      '--planes <names>',
      'what each plane of a NumPy array or of nested lists holds, as X,O,empty; - is for one to ignore',
      parsePlanes,
    )
    .option('--planes-last', "the planes are the array's last axis, where its sides do not show it");
}

/** In quotes, unless every shell takes it as it is. */
function shellWord(text: string): string {
  if (/^[\w.,=/-]+$/.test(text)) return text;
  return /[$`"\\!]/.test(text) ? `'${text.replaceAll("'", "'\\''")}'` : `"${text}"`;
}

/** The flag that sets one of the readers' options. With no rule given, the shape of Connect Four brings its rules too. */
function flagWithValue(option: keyof ReadOptions, value: unknown, rules: Rules): string {
  if (value === undefined) return flagOf(option);
  if (option === 'gravity') return value ? '--gravity' : '--no-gravity';
  const text = textOfValue(option, value);
  const isConnectFour =
    option === 'shape' && text === '6x7' && !rules.shape && namesNoGame(keysOfRules(rules));
  return isConnectFour ? '--game connect-four' : `${flagOf(option)} ${shellWord(text)}`;
}

/** The readers also take the shape and gravity, which --game may give. */
export function readOptionsFrom(flags: FileFlags): ReadOptions {
  const rules = rulesFrom(flags);
  const settled: Record<string, unknown> = { ...flags, ...rules };
  const options = Object.fromEntries(READ_KEYS.map((key) => [key, settled[key]]));
  return { ...options, rules, nameOption: (option, value) => flagWithValue(option, value, rules) };
}

export function flagsOfChoice(choice: ReadOptions, { rules = {} }: ReadOptions): string {
  const entries = Object.entries(choice) as [keyof ReadOptions, unknown][];
  return entries.map(([option, value]) => flagWithValue(option, value, rules)).join(' ');
}
