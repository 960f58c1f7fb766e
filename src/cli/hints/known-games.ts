// Notices boards that have the size of a known game, but are not judged by its rules.
import { bestFindings, MOST_FAILING_SHARE } from '../../formats/advice.js';
import { otherOrders } from '../../formats/choices.js';
import { sameNumbers, shapeName } from '../../geometry/shape.js';
import type { Preset } from '../../index.js';
import { type FileFlags, flagsOfChoice, readOptionsFrom } from '../flags/file-flags.js';
import { GAMES, rulesFrom, type ShapedRules } from '../flags/rule-flags.js';
import { areRulesAssumed } from '../rules-line.js';
import { keyOfRules } from '../steps/choose-rules.js';
import type { Specimens } from './specimens.js';

/** From `connect-four` to `Connect Four`. */
function titleOf(name: string): string {
  const words = name.split('-').map((word) => word[0].toUpperCase() + word.slice(1));
  return words.join(' ');
}

/** Whether a flag or a record has asked for lines of another length. */
function rulesOut({ k, renju }: ShapedRules, game: Preset): boolean {
  const askedFor = renju ? 5 : k;
  return askedFor !== undefined && askedFor !== game.k;
}

/** Whether the game's rules would add nothing to these, as for tic-tac-toe on any 3x3 board. */
function isPlayedAlready(rules: ShapedRules, game: Preset): boolean {
  return keyOfRules({ ...game, ...rules }) === keyOfRules(rules);
}

/** The flags besides --game under which transposed boards are legal, if there are any. */
async function flagsToTranspose(
  { sample }: Specimens,
  game: string,
  flags: FileFlags,
): Promise<string | undefined> {
  if (!sample) return undefined;
  const options = readOptionsFrom({ ...flags, shape: undefined, game });
  const [finding] = await bestFindings(sample, [{}, ...otherOrders(options)], options);
  return finding && flagsOfChoice(finding.choice, options);
}

async function hintAtGame(specimens: Specimens, name: string, flags: FileFlags): Promise<string[]> {
  const { rules, total } = specimens;
  const { shape } = GAMES[name];
  const likeness = `${shapeName(rules.shape)} is the size of ${titleOf(name)}`;
  if (sameNumbers(shape, rules.shape)) {
    const failuresInGame = specimens.failuresUnder({ ...rules, ...rulesFrom({ ...flags, game: name }) });
    const works = failuresInGame <= total * MOST_FAILING_SHARE;
    return works && total > 0 ? [`${likeness}; for its rules, add --game ${name}`] : [];
  }
  const others = sameNumbers(shape.toReversed(), rules.shape)
    ? await flagsToTranspose(specimens, name, flags)
    : undefined;
  if (others === undefined) return [];
  const advice = `--game ${name} ${others}`.trim();
  return [
    `${likeness}, transposed; for its rules, ${flags.shape ? `give ${advice} in place of --shape` : `add ${advice}`}`,
  ];
}

export async function hintsAtKnownGames(specimens: Specimens, flags: FileFlags): Promise<string[]> {
  const { rules } = specimens;
  if (!areRulesAssumed(flags)) return [];
  const games = Object.entries(GAMES).filter(([, game]) => !rulesOut(rules, game));
  if (games.some(([, game]) => sameNumbers(game.shape, rules.shape) && isPlayedAlready(rules, game)))
    return [];
  const hints: string[] = [];
  for (const [name] of games) hints.push(...(await hintAtGame(specimens, name, flags)));
  return hints;
}
