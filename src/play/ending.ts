import { roomForCells } from '../budget.js';
import { type Line, toLines } from '../judge/find-lines.js';
import { scanCells } from '../judge/scan.js';
import { linesOf } from '../judge/survey.js';
import { winnerOf } from '../rules/verdict.js';
import type { Position } from './position.js';

/** The lines that ended the game. */
export function linesIn({ ruleset, cells, code }: Position): Line[] {
  if (!winnerOf(code)) return [];
  return toLines(ruleset, linesOf(scanCells(ruleset, cells), ruleset, roomForCells(ruleset.budget)));
}
