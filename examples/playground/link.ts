// A position in the URL. People keep these links: add keys, but never change one.
import { type Board, type Cell, formatBoard, parseBoard, type Rules } from 'kinarow';
import { cellAt, indexOf } from './cells.js';
import { RULE_NAMES, type RuleName, readRule, ruleText } from './fields.js';
import { type Position, positionOf, Refusal } from './position.js';

const SAMPLE = 'board=XO./.X./..O';
/** The board gives the shape. */
const LINKED_RULES = RULE_NAMES.filter((name) => name !== 'shape');

/** The latest moves, as cell numbers from 0, row by row. */
function readOrder(text: string | null, { shape, cells }: Board): Cell[] {
  if (!text) return [];
  const indexes = text.split(',').map((part) => (/^\d+$/.test(part) ? Number(part) : -1));
  if (!indexes.every((index) => cells[index]) || new Set(indexes).size < indexes.length)
    throw new Refusal('Its moves must be the numbers of cells that hold a mark, each at most once.');
  return indexes.map((index) => cellAt(shape, index));
}

export function fromHash(hash: string): Position {
  const values = new URLSearchParams(hash.replace(/^#/, '') || SAMPLE);
  const rows = values.get('board');
  if (!rows) throw new Refusal('It holds no board.');
  const rules: Rules = {};
  for (const name of LINKED_RULES) {
    const text = values.get(name);
    if (text) Object.assign(rules, readRule(name, text));
  }
  const board = parseBoard(rows);
  return positionOf(board, rules, readOrder(values.get('moves'), board));
}

export function toHash({ board, rules, order }: Position): string {
  const unsaid: Partial<Record<RuleName, string>> = { first: rules.toMove ? 'either' : 'X', stones: '1,1' };
  const stated = LINKED_RULES.filter((name) => ruleText(rules, name) !== (unsaid[name] ?? ''));
  const parts = stated.map((name) => `&${name}=${ruleText(rules, name)}`);
  if (order.length > 0) parts.push(`&moves=${order.map((cell) => indexOf(board.shape, cell))}`);
  return `#board=${formatBoard(board)}${parts.join('')}`;
}
