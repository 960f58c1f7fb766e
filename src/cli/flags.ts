// The flags that commands share, and what they mean to the library.

import { type Command, InvalidArgumentError, Option } from 'commander';
import { READ_KEYS } from '../formats/options.js';
import { type Delimiter, formats, ORDERS, type ReadOptions } from '../formats/record.js';
import { type Shape, shapeName } from '../geometry/shape.js';
import { type Plane, presets, type Rules, type Symbols } from '../index.js';
import { badRules } from '../options.js';
import { lineLength, RULE_KEYS, readRules } from '../rules/rules.js';
import { VARIANTS } from '../rules/variants/index.js';

function kebabCase(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

export function flagOf(option: string): string {
  return `--${kebabCase(option)}`;
}

const GAMES = Object.fromEntries(Object.entries(presets).map(([name, rules]) => [kebabCase(name), rules]));

/** What a named game says of the rules that its preset leaves out, so that a file's own do not show through. */
const PLAIN_RULES: Rules = { stones: [1, 1], ...Object.fromEntries(VARIANTS.map(({ key }) => [key, false])) };

const DELIMITERS: Record<string, Delimiter> = {
  comma: ',',
  semicolon: ';',
  tab: '\t',
  pipe: '|',
  space: ' ',
  none: '',
};

/** The value of --wrap, which may be left out. */
export const WRAPPED_SIDES = /^(?:yes|no|true|false|[01])(?:[,x](?:yes|no|true|false|[01]))*$/i;

export interface RuleFlags extends Rules {
  game?: string;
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

const parseShape = numbers(/^\d+(?:[x×]\d+)*$/i, '6x7');
const parseStones = numbers(/^\d+,\d+$/, '1,2');

export function wholeNumberFlag(text: string): number {
  return numbers(/^\d+$/, '5')(text)[0];
}

function parseBudget(text: string): number {
  return text === 'Infinity' ? Infinity : wholeNumberFlag(text);
}

function choiceOf<Choice extends string>(choices: readonly Choice[]): (text: string) => Choice {
  return (text) => {
    const choice = choices.find((name) => name.toLowerCase() === text.trim().toLowerCase());
    if (!choice)
      throw new InvalidArgumentError(`It is ${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}.`);
    return choice;
  };
}

function parseWrap(text: string): Rules['wrap'] {
  if (!WRAPPED_SIDES.test(text))
    throw new InvalidArgumentError('It is yes or no for each side of the shape, as in no,yes.');
  const sides = text.split(/[,x]/i).map((side) => /^[yt1]/i.test(side));
  return sides.length === 1 ? sides[0] : sides;
}

function parsePlanes(text: string): Plane[] {
  const names = text.split(',').map((name) => (/^(?:|_|null|none)$/i.test(name) ? '-' : name));
  return names.map(choiceOf(['X', 'O', 'empty', '-'] as const)).map((name) => (name === '-' ? null : name));
}

function parseDelimiter(text: string): Delimiter {
  const sign = Object.values(DELIMITERS).find((delimiter) => delimiter === text.replace('\\t', '\t'));
  return sign ?? DELIMITERS[choiceOf(Object.keys(DELIMITERS))(text)];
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
    .addOption(new Option('--game <name>', 'a known game, which flags can vary').choices(Object.keys(GAMES)))
    .option('--shape <sides>', 'rows x columns, as 6x7, or layers x rows x columns', parseShape)
    .option('--k <n>', 'marks in a winning line (default: the longest side, at most 5)', wholeNumberFlag)
    .option('--first <player>', 'who starts: X, O or either (default: X)', choiceOf(['X', 'O', 'either']))
    .option('--to-move <player>', 'whose mark is next on every board: X or O', choiceOf(['X', 'O']))
    .option('--gravity', 'marks fall toward the last row')
    .option('--no-gravity', 'they do not, and a number in a list of moves is a cell')
    .option('--exact', 'only a run of exactly k wins')
    .option('--caro', 'a run of k does not win if the opponent blocks both its ends')
    .option('--wrap [sides]', 'lines go round the edges: all, or as no,yes says for each side', parseWrap)
    .option('--misere', 'whoever completes a line loses')
    .option('--stones <opening,later>', 'marks in the first turn and in each later one', parseStones)
    .option('--symbols <marks>', 'the marks that boards use, as X=R,O=Y or X=1,O=0,empty=2', parseSymbols)
    .option('--budget <steps>', 'search steps allowed for one board (default: 5000000)', parseBudget);
}

export function addFileFlags(command: Command): Command {
  const columns = (text: string): number[] => {
    const [first, last = first] = numbers(/^\d+(?:-\d+)?$/, '1-9')(text);
    return [first, last];
  };
  return command
    .optionsGroup('Files:')
    .addOption(new Option('--format <name>', 'the format, if its content does not show it').choices(formats))
    .option('--delimiter <name>', `one of ${Object.keys(DELIMITERS).join(', ')}`, parseDelimiter)
    .option('--header <line>', "the line of a table's header, or 0 for none", wholeNumberFlag)
    .option('--columns <first-last>', 'the columns of the cells, the board or the moves, from 1', columns)
    .option('--field <name>', 'the column, the array of an npz, or the JSON path, as steps[].0.board')
    .addOption(new Option('--order <order>', 'how the cells are listed').choices(ORDERS))
    .option('--column-base <0|1>', 'where numbered moves count from', wholeNumberFlag)
    .option('--planes <names>', "an array's planes, as X,O,empty; - ignores one", parsePlanes)
    .option('--planes-last', "the planes are the array's last axis, where its sides do not show it");
}

/** Only what the flags settle; the rest is left to the file. A named game settles everything but who starts. */
export function rulesFrom(flags: RuleFlags): Rules {
  const given = RULE_KEYS.filter((key) => flags[key] !== undefined).map((key) => [key, flags[key]]);
  const rules = { ...(flags.game && { ...PLAIN_RULES, ...GAMES[flags.game] }), ...Object.fromEntries(given) };
  readRules(rules);
  return rules;
}

export function readOptionsFrom(flags: FileFlags): ReadOptions {
  const all: Record<string, unknown> = { ...flags, ...rulesFrom(flags) };
  return Object.fromEntries(READ_KEYS.map((key) => [key, all[key]]));
}

/** The same text for rules that are the same, however they are written. */
export function keyOfRules(rules: Rules): string {
  const settings = readRules(rules);
  return JSON.stringify(
    RULE_KEYS.map((key) => (key === 'k' ? lineLength(settings, rules.shape as Shape) : settings[key])),
  );
}

function describeRules(rules: Rules): string {
  const settings = readRules(rules);
  const { first, gravity, exact, stones, toMove } = settings;
  const shape = settings.shape as Shape;
  // Gravity and exact k have places of their own in the sentence.
  const variants = VARIANTS.filter(
    ({ key }) => key !== 'gravity' && key !== 'exact' && [settings[key]].flat().some(Boolean),
  );
  return [
    shapeName(shape),
    `${exact ? 'exactly ' : ''}${lineLength(settings, shape)} in a row`,
    gravity ? 'gravity' : 'no gravity',
    first === 'either' ? 'either player first' : `${first} first`,
    ...(stones[0] * stones[1] > 1 ? [`turns of ${stones[0]} then ${stones[1]}`] : []),
    ...variants.map(({ key, label }) => label(settings[key])),
    ...(toMove ? [`${toMove} to move`] : []),
  ].join(', ');
}

export function rulesLine(rules: Rules, { game, shape, k }: RuleFlags): string {
  return `${game || (shape && k) ? 'Rules' : 'Rules assumed'}: ${describeRules(rules)}`;
}

/** For the commands that have no board to take a shape from. */
export function shapedRulesFrom(flags: RuleFlags): Rules {
  const rules = rulesFrom(flags);
  if (!rules.shape) throw badRules('say which board, with --game or --shape, as in --shape 3x3');
  return rules;
}
