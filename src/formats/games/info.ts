// The keys of JSON, and the columns of a table, that say who played a game.
import type { Player } from '../../index.js';
import type { GameInfo } from '../record.js';

const INFO_NAMES: [keyof GameInfo, RegExp][] = [
  ['black', /^(?:(?:player[ _-]?)?(?:black|x)(?:[ _-]?(?:player|name))?|player[ _-]?1|first[ _-]?player)$/i],
  ['white', /^(?:(?:player[ _-]?)?(?:white|o)(?:[ _-]?(?:player|name))?|player[ _-]?2|second[ _-]?player)$/i],
  ['result', /^(?:result|outcome|winner)$/i],
  ['event', /^(?:event|tournament)$/i],
  ['date', /^date$/i],
];

/** Numbers are left alone, since 1 is the first player in some files and the second in others. */
export function playerNamed(name: string): Player | undefined {
  if (/^(?:x|b|black)$/i.test(name)) return 'X';
  return /^(?:o|w|white)$/i.test(name) ? 'O' : undefined;
}

/** One look settles it for the many keys that are none of them. */
const ANY_INFO_NAME = /* @__PURE__ */ new RegExp(INFO_NAMES.map(([, { source }]) => source).join('|'), 'i');

export function infoKeyOf(name: string): keyof GameInfo | undefined {
  if (!ANY_INFO_NAME.test(name)) return undefined;
  return INFO_NAMES.find(([, pattern]) => pattern.test(name))?.[0];
}

/** Of several values for one key, the first counts. */
export function infoIn(namedValues: Iterable<readonly [name: string, value: unknown]>): GameInfo {
  const info: GameInfo = {};
  for (const [name, value] of namedValues) {
    const isText = typeof value === 'number' || (typeof value === 'string' && value !== '');
    const key = isText && infoKeyOf(name);
    if (key) info[key] ??= `${value}`;
  }
  return info;
}
