// The graph of a game's review, with its blunders.
import type { Cell } from 'kinarow';
import { pointName } from 'kinarow/board';
import type { Review } from 'kinarow/solve';
import { movesOf } from '../model/findings.js';
import { counted } from '../model/words.js';
import { type Message, type Offer, reviewedGame, type State } from '../state.js';
import { button } from './dom.js';
import { describeValue, isProof, type Value } from './values.js';

/** `ply` counts the moves before it. */
type Blunder = Review['moves'][number] & { ply: number; before: Value; isLosing: boolean };

/** In percent of the graph's width. On a phone that is the width of a marker. */
const NARROWEST_GAP = 8;

/** Moves whose order is a guess come first, and are not reviewed: nobody may have made them. */
function guessed({ latest }: State): number {
  return latest.guess?.length ?? 0;
}

function reviewOf(state: State): Review | undefined {
  return reviewedGame(state) && state.review?.result;
}

function blundersOf(state: State): Blunder[] {
  const { start, moves = [], losingMove } = reviewOf(state) ?? {};
  return moves
    .map((move, index) => ({
      ...move,
      ply: guessed(state) + index,
      before: moves[index - 1] ?? start,
      isLosing: index === losingMove,
    }))
    .filter(({ kind }) => kind === 'blunder');
}

/** The blunder that is about to be made on the board shown. */
export function comingBlunder(state: State): Blunder | undefined {
  return blundersOf(state).find(({ ply }) => ply === state.ply);
}

/** In percent of the graph, where X's wins are at the top. */
function placeOf({ latest }: State, ply: number, score: number): [x: number, y: number] {
  return [(100 * ply) / Math.max(1, movesOf(latest).length), 50 - 50 * score];
}

export function curvesOf(state: State): Record<string, string> {
  const review = reviewOf(state);
  const cursor = review ? `M${placeOf(state, state.ply ?? movesOf(state.latest).length, 1)}V100` : '';
  const paths = { area: '', proofs: '', estimates: '', cursor };
  const values: Value[] = review ? [review.start, ...review.moves] : [];
  for (let index = 1; index < values.length; index++) {
    const [from, to] = [index - 1, index].map((each) =>
      placeOf(state, guessed(state) + each, values[each].score),
    );
    paths.area += `M${from[0]},50L${from}L${to}V50Z`;
    paths[isProof(values[index - 1]) && isProof(values[index]) ? 'proofs' : 'estimates'] += `M${from}L${to}`;
  }
  return paths;
}

function pointOf({ latest }: State, cell: Cell): string {
  return pointName(cell, latest.position.board.shape);
}

function nameOf(state: State, blunder: Blunder): string {
  const { ply, player, cell, before, isLosing } = blunder;
  const verdict = isProof(before) && isProof(blunder) ? 'is a blunder' : 'looks like a blunder';
  return `Move ${ply + 1}, ${player} at ${pointOf(state, cell)}, ${isLosing ? 'lost the game' : verdict}`;
}

/** Of blunders that are too close to tell apart, the graver one gets the marker. */
export function markersOf(state: State): HTMLElement[] {
  const xOf = ({ ply }: Blunder): number => placeOf(state, ply + 1, 0)[0];
  const marked: Blunder[] = [];
  const byWeight = blundersOf(state).sort(
    (a, b) => Number(b.isLosing) - Number(a.isLosing) || b.loss - a.loss,
  );
  for (const blunder of byWeight)
    if (marked.every((other) => Math.abs(xOf(other) - xOf(blunder)) >= NARROWEST_GAP)) marked.push(blunder);
  return marked
    .sort((a, b) => a.ply - b.ply)
    .map((blunder) => {
      const [x, y] = placeOf(state, blunder.ply + 1, blunder.score);
      const name = nameOf(state, blunder);
      const attributes = { style: `left: ${x}%; top: ${y}%`, title: name, 'aria-label': name };
      return button({ type: 'show ply', ply: blunder.ply }, attributes, blunder.isLosing ? '??' : '?');
    });
}

export function captionOf(state: State): Message {
  const moves = movesOf(state.latest).length;
  const guesses = guessed(state);
  const order =
    guesses > 1
      ? `The replay guesses the order of the ${guesses < moves ? `first ${guesses} ` : ''}moves.`
      : '';
  if (!reviewedGame(state))
    return { text: order || 'A finished or pasted game gets a graph here, with its blunders.' };
  const blunders = blundersOf(state);
  const coming = comingBlunder(state);
  const next = blunders.find(({ ply }) => ply > (state.ply ?? Infinity)) ?? blunders[0];
  const offers: Offer[] =
    next && next !== coming ? [['Next blunder', { type: 'show ply', ply: next.ply }]] : [];
  if (coming) {
    const better = `Better was ${pointOf(state, coming.best)}: ${describeValue(coming.before)}.`;
    return { text: `${nameOf(state, coming)}. ${better}`, offers };
  }
  const found = blunders.length > 0 ? `${counted(blunders.length, 'blunder')}.` : 'No blunder found.';
  return {
    text: `${state.review?.isFinal ? found : 'Reviewing…'} ${order || 'X leads above the middle. Dots are estimates.'}`,
    offers,
  };
}
