// The async forms beside the plain ones, the opener beside a move, and the readers beside a split of the text.
import { formatBoard, formatMoves, parseBoard, parseMoves, startOpening } from 'kinarow';
import { readRecords } from 'kinarow/formats';
import {
  analyze,
  analyzeAsync,
  chooseMove,
  chooseMoveAsync,
  chooseOpeningAction,
  chooseOpeningActionAsync,
  reviewGame,
  reviewGameAsync,
} from 'kinarow/solve';
import { nameOf } from './measure.js';
import { frozen, samplesOf } from './sweep-samples.js';

const GAMES = [frozen({ shape: [4, 5], k: 4 }), frozen({ shape: [17, 17], k: 5 })];
const STEPS = { budget: 20_000 };
const RECORDS = [1, 10_000];

function* searchPairs(rules) {
  // The second sample is cut short, so it is seldom a move from its end.
  const [, { earlier }] = samplesOf(rules);
  const input = nameOf(rules);
  const pairOf = (call, plainForm, asyncForm, game) => ({
    call,
    input,
    against: 'the plain form',
    ours: () => asyncForm(game, STEPS),
    theirs: () => plainForm(game, STEPS),
  });
  yield pairOf('chooseMoveAsync', chooseMove, chooseMoveAsync, earlier);
  yield pairOf('analyzeAsync', analyze, analyzeAsync, earlier);
  yield pairOf('reviewGameAsync', reviewGame, reviewGameAsync, earlier);
  if (rules.k !== 5) return;
  const opening = startOpening('swap2', rules);
  yield pairOf('chooseOpeningActionAsync', chooseOpeningAction, chooseOpeningActionAsync, opening);
  yield {
    call: 'chooseOpeningAction',
    input,
    against: '`chooseMove`',
    ours: () => chooseOpeningAction(opening, STEPS),
    theirs: () => chooseMove(earlier, STEPS),
  };
}

async function recordsOf(text, rules) {
  const records = [];
  for await (const record of readRecords(text, { rules })) records.push(record);
  return records;
}

function* readerPairs(rules) {
  const samples = samplesOf(rules).filter(({ moves }) => moves.length > 0);
  const kinds = {
    boards: [({ board }) => formatBoard(board), (line) => parseBoard(line)],
    games: [({ moves }) => formatMoves(moves, rules), (line) => parseMoves(line, rules)],
  };
  for (const [kind, [write, parse]] of Object.entries(kinds)) {
    const lines = samples.map(write);
    for (const count of RECORDS) {
      const text = Array.from({ length: count }, (_, n) => lines[n % lines.length]).join('\n');
      yield {
        call: 'readRecords',
        input: `${count} of ${nameOf(rules)}, ${kind}`,
        against: 'a split',
        ours: () => recordsOf(text, rules),
        theirs: () => text.split('\n').map(parse),
      };
    }
  }
}

export function* asyncPairs() {
  for (const rules of GAMES) {
    yield* searchPairs(rules);
    yield* readerPairs(rules);
  }
}
