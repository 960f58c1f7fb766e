// kinarow census
import { type CensusCounts, type CensusOptions, countPositions, census as takeCensus } from '../index.js';
import { type RuleFlags, rulesLine, shapedRulesFrom } from './flags.js';
import { grouped, print, say, showProgress, table, toJson } from './terminal.js';

export async function census(flags: RuleFlags & CensusOptions & { positionsOnly?: boolean }): Promise<void> {
  const rules = shapedRulesFrom(flags);
  const { maxPly, upToSymmetry } = flags;
  const assumed = rulesLine(rules, flags) + (upToSymmetry ? '; up to symmetry' : '');
  if (flags.json) say(assumed);
  if (flags.positionsOnly) {
    const positions = countPositions(rules, { onProgress: showProgress });
    return print(flags.json ? `${toJson({ positions })}\n` : `${grouped(positions)} positions\n${assumed}\n`);
  }
  const result = takeCensus(rules, { maxPly, upToSymmetry, onProgress: showProgress });
  if (flags.json) return print(`${toJson(result)}\n`);
  const row = (name: string, { positions, xWon, oWon, drawn, games }: CensusCounts): string[] => [
    name,
    ...[positions, xWon, oWon, drawn, games].map(grouped),
  ];
  const plies = result.plies.map((counts, ply) => row(`${ply}`, counts));
  return print(
    `${table([['ply', 'positions', 'X won', 'O won', 'drawn', 'games'], ...plies, row('total', result)])}${assumed}\n`,
  );
}
