// The flags that commands share, and what they mean to the library.
import { type Command, InvalidArgumentError, Option } from 'commander';
import { formats, type ReadOptions } from '../formats/record.js';
import { type Shape, shapeName } from '../geometry/shape.js';
import { presets, type Rules, type Symbols } from '../index.js';
import { badRules } from '../options.js';
import { lineLength, readRules } from '../rules/rules.js';

const GAMES = {
  'tic-tac-toe': presets.ticTacToe,
  gomoku: presets.gomoku,
  'gomoku-standard': presets.gomokuStandard,
  'connect-four': presets.connectFour,
  connect6: presets.connect6,
  qubic: presets.qubic,
};

export interface RuleFlags extends Rules {
  game?: keyof typeof GAMES;
  symbols?: Symbols;
  json?: boolean;
}

export type FileFlags = RuleFlags & ReadOptions;

function numbers(pattern: RegExp, example: string): (text: string) => number[] {
  return (text) => {
    if (!pattern.test(text)) throw new InvalidArgumentError(`It is written as in ${example}.`);
    return text.split(/\D/).map(Number);
  };
}

export function wholeNumberFlag(text: string): number {
  return numbers(/^\d+$/, '5')(text)[0];
}

function parseFirst(text: string): Rules['first'] {
  const first = (['X', 'O', 'either'] as const).find((name) => name.toLowerCase() === text.toLowerCase());
  if (!first) throw new InvalidArgumentError('It is X, O or either.');
  return first;
}

function parseSymbols(text: string): Symbols {
  const pairs = text.split(',').map((pair) => /^\s*(x|o|empty)=(.*)$/i.exec(pair));
  const named = (name: string): string[] =>
    pairs.flatMap((pair) => (pair?.[1].toLowerCase() === name ? [pair[2]] : []));
  const [xs, os, empty] = [named('x'), named('o'), named('empty')];
  if (pairs.includes(null) || xs.length !== 1 || os.length !== 1)
    throw new InvalidArgumentError('It is written as in X=R,O=Y or X=1,O=0,empty=2.');
  return { X: xs[0], O: os[0], empty: empty.length > 0 ? empty : undefined };
}

export function addRuleFlags(command: Command): Command {
  return command
    .optionsGroup('Rules:')
    .addOption(
      new Option('--game <name>', 'a known game, which the other flags can vary').choices(Object.keys(GAMES)),
    )
    .option(
      '--shape <sides>',
      'rows x columns, as 6x7, or layers x rows x columns',
      numbers(/^\d+(?:[x×]\d+)*$/i, '6x7'),
    )
    .option('--k <n>', 'marks in a winning line (default: the longest side, at most 5)', wholeNumberFlag)
    .option('--first <player>', 'who starts: X, O or either (default: X)', parseFirst)
    .option('--gravity', 'marks fall toward the last row')
    .option('--exact', 'only a run of exactly k wins')
    .option(
      '--stones <opening,later>',
      'marks in the first turn and in each later one',
      numbers(/^\d+,\d+$/, '1,2'),
    )
    .option('--symbols <marks>', 'the marks that boards use, as X=R,O=Y or X=1,O=0,empty=2', parseSymbols)
    .option('--budget <steps>', 'search steps allowed for one board (default: 5000000)', wholeNumberFlag);
}

export function addFileFlags(command: Command): Command {
  const columns = (text: string): number[] => {
    const [first, last = first] = numbers(/^\d+(?:-\d+)?$/, '1-9')(text);
    return [first, last];
  };
  return command
    .optionsGroup('Files:')
    .addOption(new Option('--format <name>', 'the format, if its content does not show it').choices(formats))
    .option('--columns <first-last>', 'the columns of a table that hold the cells, from 1', columns)
    .addOption(
      new Option(
        '--order <order>',
        'cells are listed by rows from the top, or by columns from the bottom',
      ).choices(['rows', 'columns']),
    )
    .option('--column-base <0|1>', 'the digit of the leftmost column in a list of drops', wholeNumberFlag);
}

/** Only what the flags settle; the rest is left to the file. A named game settles everything but who starts. */
export function rulesFrom({ game, shape, k, first, gravity, exact, stones, budget }: RuleFlags): Rules {
  const given = Object.entries({ shape, k, first, gravity, exact, stones, budget }).filter(
    ([, value]) => value !== undefined,
  );
  const rules = {
    ...(game && { gravity: false, exact: false, stones: [1, 1] as const, ...GAMES[game] }),
    ...Object.fromEntries(given),
  };
  readRules(rules);
  return rules;
}

export function readOptionsFrom(flags: FileFlags): ReadOptions {
  const { format, symbols, columns, order, columnBase } = flags;
  return { format, shape: rulesFrom(flags).shape, symbols, columns, order, columnBase };
}

export function describeRules(rules: Rules): string {
  const settings = readRules(rules);
  const { first, gravity, exact, stones } = settings;
  const shape = settings.shape as Shape;
  return [
    shapeName(shape),
    `${exact ? 'exactly ' : ''}${lineLength(settings, shape)} in a row`,
    gravity ? 'gravity' : 'no gravity',
    first === 'either' ? 'either player first' : `${first} first`,
    ...(stones[0] * stones[1] > 1 ? [`turns of ${stones[0]} then ${stones[1]}`] : []),
  ].join(', ');
}

export function rulesLine(description: string, { game, shape, k }: RuleFlags): string {
  return `${game || (shape && k) ? 'Rules' : 'Rules assumed'}: ${description}`;
}

/** For the commands that have no board to take a shape from. */
export function shapedRulesFrom(flags: RuleFlags): Rules {
  const rules = rulesFrom(flags);
  if (!rules.shape) throw badRules('say which board, with --game or --shape, as in --shape 3x3');
  return rules;
}
