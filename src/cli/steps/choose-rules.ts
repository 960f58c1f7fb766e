// Step 2, choose rules. Flags win over what a record declares, except for the size of its board.
import { isDeepStrictEqual } from 'node:util';
import { keysOfRules } from '../../formats/games/declared.js';
import { namesNoGame, rulesOfRecord, shapeOfRecord } from '../../formats/judging.js';
import { boardSize, type Shape, sameNumbers, shapeName } from '../../geometry/shape.js';
import { presets, type Rules } from '../../index.js';
import { OPENING_RULES } from '../../openings/opening-rules.js';
import { badRules } from '../../options.js';
import { lineLength, RULE_KEYS, readRules } from '../../rules/rules.js';
import type { FileFlags } from '../flags/file-flags.js';
import type { ShapedRules } from '../flags/rule-flags.js';
import type { ReadableRecord } from './read.js';

const LEAST_GOMOKU_SIDE = 9;

/**
 * @param flagRules What all the flags settle.
 * @param flagShape What --shape itself says. The shape of a --game gives way to a record's, and this does not.
 */
export function chooseRules(record: ReadableRecord, flagRules: Rules, flagShape?: Shape): ShapedRules {
  const shape = shapeOfRecord(record);
  if (flagShape && !sameNumbers(shape, flagShape))
    throw badRules(`the record is for a ${shapeName(shape)} board, but --shape is ${shapeName(flagShape)}`);
  // This refuses a board that is too large.
  boardSize(shape);
  return rulesOfRecord(record, flagRules);
}

/** The record with the opening rule that --opening names. Where nothing names a game, that is the rule's usual one. */
export function withOpening(
  record: ReadableRecord,
  name: FileFlags['opening'],
  flagRules: Rules,
): ReadableRecord {
  if (name === undefined || !('moves' in record)) return record;
  if (name === 'none') return { ...record, opening: undefined };
  const isGameOpen = namesNoGame([...keysOfRules(flagRules), ...record.stated]) && !record.rules.gravity;
  const { shape } = record.rules;
  const isGomoku = Math.min(...(shape as Shape)) >= LEAST_GOMOKU_SIDE;
  const rules =
    isGameOpen && isGomoku ? { ...record.rules, ...presets[OPENING_RULES[name].game], shape } : record.rules;
  return { ...record, opening: name, rules };
}

/** A quick test of whether two records are sure to be given the same rules. */
export function declareSameRules(record: ReadableRecord, other: ReadableRecord): boolean {
  if (!sameNumbers(shapeOfRecord(record), shapeOfRecord(other))) return false;
  if (record.stated?.length !== other.stated?.length) return false;
  return record.rules === other.rules || isDeepStrictEqual(record.rules, other.rules);
}

/** The same text for rules that are the same, however they are written. */
export function keyOfRules(rules: ShapedRules): string {
  const settings = readRules(rules);
  const k = lineLength(settings, rules.shape);
  return JSON.stringify(RULE_KEYS.map((key) => (key === 'k' ? k : settings[key])));
}
