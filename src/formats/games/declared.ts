// The rules that a record declares: by name, or by Gomocup's code.
import type { Shape } from '../../geometry/shape.js';
import { presets, type Rules } from '../../index.js';
import { quote } from '../../text.js';
import type { GameRecord } from '../record.js';

/** The bits of Gomocup's code. */
const EXACT = 1;
const RENJU = 4;
const CARO = 8;

export const NAME_OF_CONNECT6 = /connect[ _-]?(?:6|six)/i;

export interface DeclaredRules {
  /** `k`, and the rules that differ from freestyle Gomoku. Missing if the name is empty or unknown. */
  rules?: Rules;
  /** A preset's board. The record may be on another. */
  usualShape?: Shape;
  opening?: GameRecord['opening'];
  /** For a rule that kinarow does not know. */
  warning?: string;
}

const LONGEST_NAME = 200;
const FREESTYLE: Rules = { k: 5 };
const STANDARD: Rules = { k: 5, exact: true };
const WITH_FOULS: Rules = { k: 5, renju: true };

/** Each opening rule, and the game that it is played in unless the name says another. */
const OPENINGS_BY_NAME: [RegExp, GameRecord['opening'], Rules][] = [
  [/\blong ?pro\b/, 'long-pro', STANDARD],
  [/\bpro\b/, 'pro', STANDARD],
  [/\bswap ?2\b/, 'swap2', STANDARD],
  [/\bswap\b(?! ?\d)/, 'swap', STANDARD],
  [/\brif\b/, 'rif', WITH_FOULS],
  [/\byamaguchi\b/, 'yamaguchi', WITH_FOULS],
  [/\bsoos[yo]rv(?: ?(?:8|n))?\b(?! ?\d)/, 'soosyrv-8', WITH_FOULS],
  [/\btaraguchi(?: ?(?:10|n))?\b(?! ?\d)/, 'taraguchi-10', WITH_FOULS],
];

/** Renju's other opening rules only limit the first moves, and are not modelled. */
const OTHER_RENJU_OPENINGS = /soos[yo]rv|taraguchi|sakata|tarannikov/;

function rulesOfCode(code: number): Rules {
  const rules = { ...FREESTYLE };
  // Renju has its own rule for overlines, whatever the bit for exact five says.
  if (code & RENJU) rules.renju = true;
  else if (code & EXACT) rules.exact = true;
  if (code & CARO) rules.caro = true;
  return rules;
}

/** `Soosõrv-8` as `soosorv 8`. */
function plainWords(name: string): string {
  return name
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[\s_\p{Pd}]+/gu, ' ');
}

/** `ticTacToe`, `tic-tac-toe` and `Tic Tac Toe` are one name, and so are `connectFour` and `Connect 4`. */
function spelledPlainly(name: string): string {
  return plainWords(name).replaceAll(' ', '').replace('four', '4').replace('six', '6');
}

function rulesOfPreset(name: string): DeclaredRules | undefined {
  const wanted = spelledPlainly(name);
  const [, preset] = Object.entries(presets).find(([key]) => spelledPlainly(key) === wanted) ?? [];
  if (!preset) return undefined;
  const { shape, ...rules } = preset;
  return { rules, usualShape: shape };
}

/** The game that the words name. A tournament of Gomoku has no fouls, whatever else its name says. */
function rulesOfWords(words: string, ofOpening: Rules | undefined): Rules | undefined {
  if (/renju/.test(words)) return WITH_FOULS;
  if (/caro/.test(words)) return { ...STANDARD, caro: true };
  if (NAME_OF_CONNECT6.test(words)) return { k: presets.connect6.k, stones: presets.connect6.stones };
  if (ofOpening && /free ?style/.test(words)) return FREESTYLE;
  if (ofOpening) return /gomoku|standard/.test(words) ? STANDARD : ofOpening;
  if (/^(?:gomoku| |\d)*standard(?:gomoku| |\d)*$/.test(words)) return STANDARD;
  return /^(?:gomoku|free ?style|fastgame| |\d)+$/.test(words) ? FREESTYLE : undefined;
}

function rulesOfName(name: string): DeclaredRules {
  if (name === '') return {};
  const ofPreset = rulesOfPreset(name);
  if (ofPreset) return ofPreset;
  const warning = `the record declares the rule ${quote(name)}, which is not enforced`;
  if (/^\d{1,9}$/.test(name)) {
    const code = Number(name);
    const rules = rulesOfCode(code);
    return code & ~(EXACT | RENJU | CARO) ? { rules, warning } : { rules };
  }
  const words = plainWords(name.slice(0, LONGEST_NAME));
  const [, opening, ofOpening] = OPENINGS_BY_NAME.find(([pattern]) => pattern.test(words)) ?? [];
  const rules = rulesOfWords(words, ofOpening ?? (OTHER_RENJU_OPENINGS.test(words) ? WITH_FOULS : undefined));
  // A name such as "Gomoku RIF" does not show that Renju's squares apply.
  const isOfGomoku = ofOpening === WITH_FOULS && /gomoku/.test(words) && !rules?.renju;
  if (rules) return isOfGomoku ? { rules } : { rules, opening };
  return /standard/.test(words) ? { rules: STANDARD, warning } : { warning };
}

const MOST_NAMES_REMEMBERED = 100;
const rulesByName = /* @__PURE__ */ new Map<string, Readonly<DeclaredRules>>();

/** A file gives the same few names to game after game. */
export function declaredRules(name: string): Readonly<DeclaredRules> {
  const declared = rulesByName.get(name) ?? rulesOfName(name);
  if (rulesByName.size < MOST_NAMES_REMEMBERED && name.length <= LONGEST_NAME)
    rulesByName.set(name, declared);
  return declared;
}

export function keysOfRules(rules: Rules | undefined): (keyof Rules)[] {
  return Object.keys(rules ?? {}) as (keyof Rules)[];
}
