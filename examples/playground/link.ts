// A position in the URL. People keep these links: add keys, but never change one.
import { formatBoard, parseBoard, type Rules } from 'kinarow';
import { RULE_NAMES, type RuleName, readRule, ruleText } from './fields.js';
import { type Position, positionOf, Refusal } from './position.js';

const SAMPLE = 'board=XO./.X./..O';
/** The board gives the shape. */
const LINKED_RULES = RULE_NAMES.filter((name) => name !== 'shape');

export function fromHash(hash: string): Position {
  const values = new URLSearchParams(hash.replace(/^#/, '') || SAMPLE);
  const board = values.get('board');
  if (!board) throw new Refusal('It holds no board.');
  const rules: Rules = {};
  for (const name of LINKED_RULES) {
    const text = values.get(name);
    if (text) Object.assign(rules, readRule(name, text));
  }
  return positionOf(parseBoard(board), rules);
}

export function toHash({ board, rules }: Position): string {
  const unsaid: Partial<Record<RuleName, string>> = { first: rules.toMove ? 'either' : 'X', stones: '1,1' };
  const stated = LINKED_RULES.filter((name) => ruleText(rules, name) !== (unsaid[name] ?? ''));
  return `#board=${formatBoard(board)}${stated.map((name) => `&${name}=${ruleText(rules, name)}`).join('')}`;
}
