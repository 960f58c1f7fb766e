// A record as the writers of SGF and psq take it.
import type { GameInfo } from '../formats/record.js';
import { type Transcript, transcriptOf } from '../formats/write/transcript.js';
import { Game } from '../index.js';
import { lineLength, readRules } from '../rules/rules.js';
import type { ShapedRules } from './flags/rule-flags.js';
import { playThrough } from './steps/judge.js';
import type { ReadableRecord } from './steps/read.js';

const RESULTS_IN_SGF: Record<string, string> = { 'x-won': 'B+', 'o-won': 'W+', draw: '0' };

/** A position is written as stones alone, so it need not be reachable. But to say who started, it must start a game. */
export function transcriptOfRecord(record: ReadableRecord, rules: ShapedRules): Transcript {
  const { info = {} } = record;
  if ('moves' in record) {
    const { comments = [], opening } = record;
    return { ...transcriptOf(playThrough(record, rules).games), info, comments, opening };
  }
  const { board } = record;
  const settings = readRules(rules);
  if (settings.first !== 'X') return { ...transcriptOf([new Game(rules, board)]), info, comments: [] };
  const start = { board, kind: 'position', toMove: settings.toMove ?? null } as const;
  return {
    rules: { ...rules, k: lineLength(settings, rules.shape), first: 'X' },
    start,
    plies: [],
    info,
    comments: [],
  };
}

/** Gomocup's digit is not the winning colour, so in SGF the game's own end takes its place. */
export function infoForSgf({ info = {}, written }: ReadableRecord, verdict: string): GameInfo {
  return written?.form === 'psq' ? { ...info, result: RESULTS_IN_SGF[verdict] } : info;
}
