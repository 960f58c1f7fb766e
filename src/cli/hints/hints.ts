// Notices when the records of a file would pass under slightly different flags. Each hint has been tried.
import { choicesThatWork } from '../../formats/advice.js';
import { choicesForBoards, choicesForGames } from '../../formats/choices.js';
import type { ReadOptions } from '../../formats/record.js';
import type { Rules } from '../../index.js';
import { readRules } from '../../rules/rules.js';
import { type FileFlags, flagsOfChoice, readOptionsFrom } from '../flags/file-flags.js';
import type { ShapedRules } from '../flags/rule-flags.js';
import { hintsAtKnownGames } from './known-games.js';
import type { Specimens } from './specimens.js';

/** Each has the words that follow "would pass". */
function* otherRules(rules: ShapedRules): Generator<[words: string, rules: Rules]> {
  if (readRules(rules).first !== 'either') {
    const first = rules.first === 'O' ? 'X' : 'O';
    yield [`with ${first} first; try --first ${first}, or --first either`, { ...rules, first }];
  }
  const overlinesWin = !rules.exact && !rules.renju;
  if (overlinesWin && (rules.k ?? 5) === 5 && Math.max(...rules.shape) > 5)
    yield ['if only exactly five in a row won; try --exact', { ...rules, exact: true }];
}

/** A wrong reading of boards spoils most of them, and one of games takes some off the board. */
async function otherReadings(specimens: Specimens, options: ReadOptions): Promise<ReadOptions[]> {
  const { sample, rules, failures, total, offBoard } = specimens;
  if (!sample) return [];
  if (offBoard > failures / 2) return choicesThatWork(sample, [choicesForGames(options)], options);
  if (!specimens.failedAsBoards || failures < total / 3) return [];
  return choicesThatWork(
    sample,
    [choicesForBoards(sample.survey(), options, rules.gravity === true)],
    options,
  );
}

async function hintsAtFailures(specimens: Specimens, flags: FileFlags): Promise<string[]> {
  const { rules, failures } = specimens;
  if (failures === 0) return [];
  const helping = [...otherRules(rules)].filter(([, other]) => specimens.failuresUnder(other) < failures / 2);
  const endings = helping.map(([words]) => words);
  const options = readOptionsFrom(flags);
  const readings = (await otherReadings(specimens, options)).map((choice) => flagsOfChoice(choice, options));
  if (readings.length > 0) endings.push(`if read in another way; try ${readings.join(', or ')}`);
  const subject = failures === 1 ? 'the record that failed' : 'most of the records that failed';
  return endings.map((ending) => `${subject} would pass ${ending}`);
}

export async function hintsFor(specimens: Specimens, flags: FileFlags): Promise<string[]> {
  const hints = [
    ...(await hintsAtFailures(specimens, flags)),
    ...(await hintsAtKnownGames(specimens, flags)),
  ];
  return hints.map((hint) => `Hint: ${hint}`);
}
