// A review for a person: who played, a graph, and the moves that went wrong.
import type { GameInfo } from '../../formats/record.js';
import type { Cell, Player } from '../../index.js';
import type { Evaluation } from '../../solve/index.js';
import { plural, printable } from '../../text.js';
import { styled } from '../typeset.js';
import type { RecordReview } from './record-review.js';

export type CellNamer = (cell: Cell) => string;

/** From a win for O up to one for X. */
const BARS = '▁▂▃▄▅▆▇█';
const BARS_A_LINE = 100;

export function nameOfPlayer(player: Player, info: GameInfo | undefined): string | undefined {
  return player === 'X' ? info?.black : info?.white;
}

/** Only a sure win gets the lowest bar or the highest. */
function barOf({ score, certainty }: Evaluation): string {
  if (certainty !== 'estimate' && score !== 0) return score > 0 ? BARS[BARS.length - 1] : BARS[0];
  return BARS[1 + Math.floor(((score + 1) / 2) * (BARS.length - 2))];
}

function evaluationInWords({ score, certainty }: Evaluation): string {
  if (certainty !== 'estimate')
    return score === 0 ? 'a draw with best play' : `won for ${score > 0 ? 'X' : 'O'}`;
  return `about ${Math.min(99, Math.round(50 + 50 * Math.abs(score)))}% for ${score < 0 ? 'O' : 'X'}`;
}

/** Undefined for a move that needs no remark. */
export function remarkOn(
  { moves, losingMove }: RecordReview,
  index: number,
  nameOf: CellNamer,
): string | undefined {
  const move = moves[index];
  if (move.kind !== 'mistake' && move.kind !== 'blunder') return undefined;
  const grade = index === losingMove ? 'the losing move' : `a ${move.kind}`;
  return `${grade}, and the game is then ${evaluationInWords(move)}; better was ${nameOf(move.best)}`;
}

export function headlineOf(
  { start, moves }: RecordReview,
  verdict: string,
  info: GameInfo | undefined,
): string {
  const last = moves.at(-1) ?? start;
  const endings: Record<string, string> = { 'x-won': 'X won', 'o-won': 'O won', draw: 'drawn' };
  const ending = endings[verdict] ?? `unfinished and ${evaluationInWords(last)}`;
  const players = (['X', 'O'] as const).map((player) => {
    const name = nameOfPlayer(player, info);
    return name ? `${printable(name)} (${player})` : player;
  });
  const who = info?.black || info?.white ? `${players.join(' against ')}, ` : '';
  return `${who}${moves.length > 0 ? plural(moves.length, 'move') : 'no moves to review'}, ${ending}`;
}

export function detailLines(review: RecordReview, nameOf: CellNamer): string[] {
  const { start, moves, losingMove } = review;
  if (moves.length === 0) return [];
  const bars = moves.map((move, index) => (index === losingMove ? styled('red', barOf(move)) : barOf(move)));
  const graph: string[] = [];
  for (let at = 0; at < bars.length; at += BARS_A_LINE) graph.push(bars.slice(at, at + BARS_A_LINE).join(''));
  const remarks = moves.flatMap(({ cell, player }, index) => {
    const remark = remarkOn(review, index, nameOf);
    return remark && cell ? `Move ${index + 1}: ${player} at ${nameOf(cell)} is ${remark}.` : [];
  });
  if (remarks.length > 0) return [...graph, ...remarks];
  const wasDecided = start.certainty !== 'estimate' && start.score !== 0;
  return [
    ...graph,
    `No mistake was found${wasDecided ? `; the game was ${evaluationInWords(start)} from the start` : ''}.`,
  ];
}
