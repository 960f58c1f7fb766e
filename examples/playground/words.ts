// The games, rules and refusals in the page's words.
import { KinarowError, presets, type Rules } from 'kinarow';
import { cellName, columnName } from './cells.js';
import { FIELDS, RULE_NAMES, ruleText } from './fields.js';
import { type PageRules, Refusal, spelledOut } from './position.js';

export const GAMES: [name: string, rules: PageRules][] = Object.entries({
  'Tic-tac-toe': presets.ticTacToe,
  'Connect Four': presets.connectFour,
  Gomoku: presets.gomoku,
  'Standard Gomoku': presets.gomokuStandard,
  Renju: presets.renju,
  Caro: presets.caro,
  Connect6: presets.connect6,
  Qubic: presets.qubic,
}).map(([name, rules]) => [name, spelledOut(rules.shape, rules)]);

export function gameName(rules: PageRules): string | undefined {
  return GAMES.find(([, game]) =>
    RULE_NAMES.every((name) => ruleText(game, name) === ruleText(rules, name)),
  )?.[0];
}

/** For rules that are no known game's, the games of the same shape. */
export function gamesToTry(rules: PageRules): typeof GAMES {
  return gameName(rules) ? [] : GAMES.filter(([, { shape }]) => `${shape}` === `${rules.shape}`);
}

export function wrapName(wrap: Rules['wrap']): string {
  if (!Array.isArray(wrap)) return wrap ? 'all edges' : 'none';
  const edges = ['outer layers', 'layers', 'top, bottom', 'left, right'].slice(-wrap.length);
  return edges.filter((_, axis) => wrap[axis]).join(', ') || 'none';
}

export function describeRules(rules: PageRules): string {
  const { shape, k, first, toMove, stones, wrap } = rules;
  const parts = [
    shape.join('×'),
    `${rules.exact ? 'exactly ' : ''}${k} in a row`,
    rules.gravity && 'gravity',
    rules.caro && 'Caro blocks',
    rules.renju && `fouls for Black${first === 'either' ? '' : ` (${first})`}`,
    rules.misere && 'a line loses',
    wrap && `wrap (${wrapName(wrap)})`,
    `${stones}` !== '1,1' && `turns of ${stones[0]} then ${stones[1]}`,
    `${first} first`,
    toMove && `${toMove} to move`,
  ];
  return `${gameName(rules) ?? 'Custom rules'}: ${parts.filter(Boolean).join(', ')}`;
}

export function sentence(text: string): string {
  return `${text[0].toUpperCase()}${text.slice(1)}${text.endsWith('.') ? '' : '.'}`;
}

/** A message of the library's as a sentence, with cells and columns named as on the board's axes. */
export function inPageWords(message: string, shape: readonly number[]): string {
  return sentence(message)
    .replace(/\[(\d+), (\d+)\]/g, (_, row, column) => cellName(shape, [Number(row), Number(column)]))
    .replace(/(?<=^Column )\d+(?= )/, (column) => columnName(shape, Number(column)));
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** Why input was refused. Any other error is a fault of the page, and is thrown on. */
export function explain(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  if (!(error instanceof KinarowError)) throw error;
  if (error.reason !== 'option-conflict') return sentence(error.summary);
  return sentence(error.summary.replace(/\bk\b/, `“${FIELDS.k.label}”`));
}
