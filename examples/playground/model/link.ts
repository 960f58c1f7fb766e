// A position in the URL. People keep these links: add keys, but never change one.
import {
  type Action,
  type Board,
  type Cell,
  formatBoard,
  type Player,
  parseBoard,
  type Rules,
} from 'kinarow';
import { cellAt, indexOf, type Shape } from './cells.js';
import { afterAction, isPageOpening, OPENINGS } from './opening.js';
import { newGame, type Position, positionOf } from './position.js';
import { RULE_NAMES, type RuleName, readPlayer, readRule, readSwitch, ruleText } from './rules.js';
import { Refusal } from './words.js';

/** What a link says besides the position. Undo leaves these alone. */
export interface Settings {
  computer?: Player;
  level?: number;
  analysis?: boolean;
  /** The moves shown, during a replay. */
  ply?: number;
}

const SETTING_KEYS = ['computer', 'level', 'analysis', 'ply'] as const;
const SAMPLE = 'board=XO./.X./..O';
/** The board gives the shape. */
const LINKED_RULES = RULE_NAMES.filter((name) => name !== 'shape');

/** Undefined if the link lacks the key. */
function readKey<Value>(
  hash: string,
  key: string,
  expected: string,
  read: (text: string) => Value | undefined,
): Value | undefined {
  const text = new URLSearchParams(hash.slice(1)).get(key);
  const value = text ? read(text) : undefined;
  if (text && value === undefined) throw new Refusal(`Its ${key} must be ${expected}.`);
  return value;
}

const readCount = (text: string): number | undefined => (/^\d+$/.test(text) ? Number(text) : undefined);
const readLevel = (text: string): number | undefined =>
  Number(text) >= 1 && Number(text) <= 5 ? Number(text) : undefined;

export function settingsOf(hash: string): Settings {
  return {
    computer: readKey(hash, 'computer', 'X or O', readPlayer),
    level: readKey(hash, 'level', 'a number from 1 to 5', readLevel),
    analysis: readKey(hash, 'analysis', '1 or 0', readSwitch),
    ply: readKey(hash, 'ply', 'a whole number', readCount),
  };
}

/** The same link with other settings. The rest is kept as it was written. */
export function withSettings(hash: string, settings: Settings): string {
  const isKept = (part: string): boolean =>
    part !== '' && !SETTING_KEYS.some((key) => part.startsWith(`${key}=`));
  const parts = hash.slice(1).split('&').filter(isKept);
  for (const key of SETTING_KEYS) {
    const value = settings[key];
    if (value !== undefined && value !== false) parts.push(`${key}=${value === true ? 1 : value}`);
  }
  return parts.length > 0 ? `#${parts.join('&')}` : '';
}

function readOrder(text: string, { shape, cells }: Board): Cell[] | undefined {
  const indexes = text.split(',').map((part) => readCount(part) ?? -1);
  const isGood = indexes.every((index) => cells[index]) && new Set(indexes).size === indexes.length;
  return isGood ? indexes.map((index) => cellAt(shape, index)) : undefined;
}

function actionText(action: Action<Cell>, shape: Shape): string {
  if ('take' in action) return action.take;
  if ('keep' in action) return `k${indexOf(shape, action.keep)}`;
  const cells = 'offer' in action ? action.offer : 'place' in action ? [action.place] : [];
  return cells.map((cell) => indexOf(shape, cell)).join('.');
}

function readAction(text: string): Action {
  if (text === 'X' || text === 'O') return { take: text };
  if (!/^(k\d+|\d+(\.\d+)*)$/.test(text))
    throw new Refusal('Its actions must be colours and the numbers of cells.');
  if (text.startsWith('k')) return { keep: Number(text.slice(1)) };
  return text.includes('.') ? { offer: text.split('.').map(Number) } : { place: Number(text) };
}

function withOpening(position: Position, hash: string): Position {
  const name = readKey(hash, 'opening', Object.keys(OPENINGS).join(' or '), (text) =>
    isPageOpening(text) ? text : undefined,
  );
  if (!name) return position;
  const actions = readKey(hash, 'actions', '', (text) => text.split(',').map(readAction)) ?? [];
  const opened = actions.reduce(afterAction, newGame(position.rules, name));
  if (!opened.opening?.actor) return { ...position, opening: opened.opening };
  if (`${opened.board.cells}` !== `${position.board.cells}`)
    throw new Refusal('Its actions do not make its board.');
  return opened;
}

export function fromHash(link: string): Position {
  const hash = withSettings(link, {}) || `#${SAMPLE}`;
  const board = readKey(hash, 'board', '', (text) => parseBoard(text));
  if (!board) throw new Refusal('It holds no board.');
  const rules: Rules = {};
  for (const name of LINKED_RULES)
    Object.assign(
      rules,
      readKey(hash, name, '', (text) => readRule(name, text)),
    );
  const expected = 'the numbers of cells that hold a mark, each at most once';
  const order = readKey(hash, 'moves', expected, (text) => readOrder(text, board));
  const isSetUp = readKey(hash, 'setUp', '1 or 0', readSwitch);
  return withOpening({ ...positionOf(board, rules, order), isSetUp }, hash);
}

export function toHash({ board, rules, order, isSetUp, opening }: Position): string {
  const unsaid: Partial<Record<RuleName, string>> = { first: rules.toMove ? 'either' : 'X', stones: '1,1' };
  const stated = LINKED_RULES.filter((name) => ruleText(rules, name) !== (unsaid[name] ?? ''));
  const parts = stated.map((name) => `&${name}=${ruleText(rules, name)}`);
  if (isSetUp) parts.push('&setUp=1');
  if (order.length > 0) parts.push(`&moves=${order.map((cell) => indexOf(board.shape, cell))}`);
  if (opening) parts.push(`&opening=${opening.name}`);
  if (opening?.actions.length)
    parts.push(`&actions=${opening.actions.map((action) => actionText(action, board.shape))}`);
  return `#board=${formatBoard(board)}${parts.join('')}`;
}
