// The flags that choose the rules, and what they mean to the library.
import { type Command, Option } from 'commander';
import type { Shape } from '../../geometry/shape.js';
import { type Preset, presets, type Rules } from '../../index.js';
import { badRules, flag } from '../../options.js';
import { RULE_KEYS, readRules } from '../../rules/rules.js';
import type { Variant } from '../../rules/variant.js';
import { VARIANTS, WORDINGS } from '../../rules/variants/index.js';
import { flagOf, kebabCase } from './names.js';
import {
  parseBudget,
  parseChoice,
  parseJson,
  parseShape,
  parseStones,
  parseWholeNumber,
  parseWrap,
} from './values.js';

export interface RuleFlags extends Rules {
  game?: string;
  json?: boolean;
}

/** Rules whose board is settled. */
export type ShapedRules = Rules & { shape: Shape };

/** The presets, by the names that --game takes. */
export const GAMES: Readonly<Record<string, Preset>> = Object.fromEntries(
  Object.entries(presets).map(([name, rules]) => [kebabCase(name), rules]),
);

const NO_VARIANTS: Rules = Object.fromEntries(VARIANTS.map(({ key }) => [key, false]));

/** A variant's flag is a switch, or else takes the rule's value as JSON. Only --wrap has a syntax of its own. */
function optionFor({ key, check }: Variant): Option {
  const { description } = WORDINGS[key];
  const name = flagOf(key);
  if (check === flag) {
    const option = new Option(name, description);
    // Commander would take a name such as --no-diagonals to turn `diagonals` off.
    option.negate = false;
    return option;
  }
  if (key !== 'wrap') return new Option(`${name} <json>`, description).argParser(parseJson);
  const help = `${description}: all, or as no,yes says for each axis`;
  return new Option(`${name} [axes]`, help).argParser(parseWrap);
}

export function addRuleFlags(command: Command): void {
  const game = new Option('--game <name>', 'a known game, which the other flags can vary');
  command
    .optionsGroup('Rules:')
    .addOption(game.choices(Object.keys(GAMES)))
    .option('--shape <sides>', 'rows x columns, as 6x7, or layers x rows x columns', parseShape)
    .option('--k <n>', 'marks in a winning line (default: the longest side, at most 5)', parseWholeNumber)
    .option('--first <player>', 'who starts: X, O or either (default: X)', (text) =>
      parseChoice(text, ['X', 'O', 'either']),
    )
    .option('--to-move <player>', 'whose mark is next on every board: X or O', (text) =>
      parseChoice(text, ['X', 'O']),
    );
  for (const variant of VARIANTS) command.addOption(optionFor(variant));
  command
    .option('--no-gravity', 'marks do not fall, and a number in a list of moves is a cell')
    .option('--stones <opening,later>', 'marks in the first turn and in each later one', parseStones)
    .option('--budget <steps>', 'search steps allowed for one board (default: 5000000)', parseBudget);
}

/** It also states the rules that its preset leaves out, so that a file's own do not show through. */
function rulesOfNamedGame(name: string): ShapedRules {
  return { stones: [1, 1], ...NO_VARIANTS, ...GAMES[name] };
}

/** Only what the flags settle; the rest is left to the file. A named game settles everything but who starts. */
export function rulesFrom(flags: RuleFlags): Rules {
  const givenKeys = RULE_KEYS.filter((key) => flags[key] !== undefined);
  const given: Rules = Object.fromEntries(givenKeys.map((key) => [key, flags[key]]));
  const rules = flags.game ? { ...rulesOfNamedGame(flags.game), ...given } : given;
  // Bad rules are refused once, and not for every record.
  readRules(rules);
  return rules;
}

/** For the commands that have no board to take a shape from. */
export function shapedRulesFrom(flags: RuleFlags): ShapedRules {
  const rules = rulesFrom(flags);
  if (!rules.shape) throw badRules('say which board, with --game or --shape, as in --shape 3x3');
  return { ...rules, shape: rules.shape };
}
