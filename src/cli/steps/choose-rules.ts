// Step 2, choose rules. Flags win over what a record declares, except for the size of its board.
import { isDeepStrictEqual } from 'node:util';
import { boardSize, type Shape, sameNumbers, shapeName } from '../../geometry/shape.js';
import type { Rules } from '../../index.js';
import { badRules } from '../../options.js';
import { lineLength, RULE_KEYS, readRules } from '../../rules/rules.js';
import type { ShapedRules } from '../flags/rule-flags.js';
import type { ReadableRecord } from './read.js';

function shapeOf(record: ReadableRecord): Shape {
  return 'board' in record ? record.board.shape : (record.rules.shape as Shape);
}

/**
 * @param flagRules What all the flags settle.
 * @param flagShape What --shape itself says. The shape of a --game gives way to a record's, and this does not.
 */
export function chooseRules(record: ReadableRecord, flagRules: Rules, flagShape?: Shape): ShapedRules {
  const shape = shapeOf(record);
  if (flagShape && !sameNumbers(shape, flagShape))
    throw badRules(`the record is for a ${shapeName(shape)} board, but --shape is ${shapeName(flagShape)}`);
  // This refuses a board that is too large.
  boardSize(shape);
  const declared = { ...record.rules };
  // Who started a record's game says nothing of a board that is stored as its mover sees it.
  if (flagRules.toMove && declared.toMove) declared.first = undefined;
  return { ...declared, ...flagRules, shape };
}

/** A quick test of whether two records are sure to be given the same rules. */
export function declareSameRules(record: ReadableRecord, other: ReadableRecord): boolean {
  if (!sameNumbers(shapeOf(record), shapeOf(other))) return false;
  return record.rules === other.rules || isDeepStrictEqual(record.rules, other.rules);
}

/** The same text for rules that are the same, however they are written. */
export function keyOfRules(rules: ShapedRules): string {
  const settings = readRules(rules);
  const k = lineLength(settings, rules.shape);
  return JSON.stringify(RULE_KEYS.map((key) => (key === 'k' ? k : settings[key])));
}
