// The known games, and each rule as text, which is the same in a field of the form and in a link.
import { type Board, inspect, presets, type Rules } from 'kinarow';
import { type Shape, sizeOf } from './cells.js';
import { Refusal } from './words.js';

export type RuleName = Exclude<keyof Rules, 'budget'>;
export type PageRules = Rules & Required<Pick<Rules, 'shape' | 'k' | 'first' | 'stones'>>;

/** What a good value is, and its reader, which gives undefined for any other text. */
type Field = [label: string, expected: string, read: (text: string) => Rules[RuleName]];

const MOST_CELLS = 2500;

export function emptyBoard(shape: Shape): Board {
  if (sizeOf(shape) > MOST_CELLS || shape.length < 2 || shape.length > 4)
    throw new Refusal(
      `This page shows boards of 2 to 4 axes and at most ${MOST_CELLS} cells, such as 19x19.`,
    );
  return { shape, cells: new Uint8Array(sizeOf(shape)) };
}

/** Throws if they are not rules, or if the board is too large to show. */
export function spelledOut(given: Rules, shape: Shape = given.shape ?? []): PageRules {
  const { first = given.toMove ? 'either' : 'X', stones = [1, 1] } = given;
  const rules = { ...given, shape, first, stones, budget: undefined };
  // An empty board is the cheapest way to have the rules checked, and k filled in.
  return { ...rules, k: inspect(emptyBoard(shape), rules).k };
}

function wholeNumbers(text: string, separator: RegExp, count?: number): number[] | undefined {
  const numbers = text.split(separator).map((part) => (/^\s*\d+\s*$/.test(part) ? Number(part) : 0));
  const areGood = numbers.every((number) => number > 0 && Number.isSafeInteger(number));
  return areGood && numbers.length === (count ?? numbers.length) ? numbers : undefined;
}

export function readSwitch(text: string): boolean | undefined {
  return /^(1|on)$/.test(text) || (/^(0|off|false|)$/.test(text) ? false : undefined);
}

function readWrap(text: string): Rules['wrap'] {
  return /^[01](,[01])+$/.test(text) ? text.split(',').map((axis) => axis === '1') : readSwitch(text);
}

export function readPlayer(text: string): 'X' | 'O' | undefined {
  return text === 'X' || text === 'O' ? text : undefined;
}

const FIELDS: Record<RuleName, Field> = {
  shape: [
    'Shape',
    'rows by columns, such as 6x7, or 4x4x4 with layers',
    (text) => wholeNumbers(text, /[x×]/i),
  ],
  k: ['In a row', 'a whole number from 1 up, such as 4', (text) => wholeNumbers(text, /,/, 1)?.[0]],
  first: ['First', 'X or O or either', (text) => (text === 'either' ? text : readPlayer(text))],
  toMove: ['To move', 'X or O', readPlayer],
  stones: ['Marks a turn', 'two numbers, such as 1,2', (text) => wholeNumbers(text, /,/, 2)],
  gravity: ['Gravity', '1 or 0', readSwitch],
  exact: ['Exact length', '1 or 0', readSwitch],
  caro: ['Caro', '1 or 0', readSwitch],
  renju: ['Renju', '1 or 0', readSwitch],
  wrap: ['Wrap', '1, or a 1 or 0 for each axis, such as 0,1', readWrap],
  misere: ['Misère', '1 or 0', readSwitch],
};

export const RULE_NAMES = Object.keys(FIELDS) as RuleName[];

export function readRule(name: RuleName, text: string): Rules {
  const [label, expected, read] = FIELDS[name];
  const value = read(text);
  if (value !== undefined || (name === 'toMove' && text === '')) return { [name]: value };
  const shown = text.length > 24 ? `${text.slice(0, 24)}…` : text;
  throw new Refusal(`${label} takes ${expected}; not “${shown}”.`);
}

/** Empty for a rule that is off. */
export function ruleText(rules: Rules, name: RuleName): string {
  const value = rules[name];
  if (Array.isArray(value)) return value.map(Number).join(name === 'shape' ? 'x' : ',');
  return value === true ? '1' : `${value || ''}`;
}

export const GAMES: Record<string, PageRules> = {
  'Tic-tac-toe': spelledOut(presets.ticTacToe),
  'Connect Four': spelledOut(presets.connectFour),
  Gomoku: spelledOut(presets.gomoku),
  'Standard Gomoku': spelledOut(presets.gomokuStandard),
  Renju: spelledOut(presets.renju),
  Caro: spelledOut(presets.caro),
  Connect6: spelledOut(presets.connect6),
  Qubic: spelledOut(presets.qubic),
};

/** Who starts, or is to move, does not make it another game. */
export function isOfTheGame(name: keyof Rules): boolean {
  return name !== 'first' && name !== 'toMove';
}

export function gameName(rules: PageRules): string | undefined {
  const isNamed = (game: string): boolean =>
    RULE_NAMES.filter(isOfTheGame).every((name) => ruleText(GAMES[game], name) === ruleText(rules, name));
  return Object.keys(GAMES).find(isNamed);
}

export function isSameShape(one: Rules, other: Rules): boolean {
  return `${one.shape}` === `${other.shape}`;
}
