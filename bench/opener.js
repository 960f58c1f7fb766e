// How well `chooseOpeningAction` opens. After the opening, both sides play on at level 5 with the same budget.
//   node bench/opener.js [--games 100] [--budget 1000000] [--play-budget 250000]
// Nothing depends on the clock. Four times the budget stands for four times the time.
import { parseArgs } from 'node:util';
import { Game, playOpening, startOpening } from 'kinarow';
import { chooseMove, chooseOpeningAction } from 'kinarow/solve';
import { seeded } from '../test/support/boards.js';
import { table } from './measure.js';

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '100' },
    budget: { type: 'string', default: '1000000' },
    'play-budget': { type: 'string', default: '250000' },
  },
});
const [games, budget, playBudget] = [values.games, values.budget, values['play-budget']].map(Number);
/** A game that lasts this long is called a draw. */
const MOST_MOVES = 120;

const bot = (share) => (opening, seed) => chooseOpeningAction(opening, { seed, budget: share * budget });

/** Each kind of action is as likely as another. */
function atRandom(opening, seed) {
  const random = seeded(1000 * seed + opening.actions.length);
  const pick = (items) => items[random(items.length)];
  const { next, game } = opening;
  const legal = Game.fromJSON(game).legalMoves();
  const makers = {
    place: () => pick(next.place),
    take: () => pick(['X', 'O']),
    offer: () => Array.from({ length: next.offer }, () => pick(legal)),
    keep: () => pick(next.keep),
  };
  const kind = pick(Object.keys(next));
  for (;;) {
    const action = { [kind]: makers[kind]() };
    if (playOpening(opening, action).ok) return action;
  }
}

/** A's points. */
function play(name, actors, seed) {
  let opening = startOpening(name);
  while (opening.actor) opening = playOpening(opening, actors[opening.actor](opening, seed)).opening;
  const game = Game.fromJSON(opening.game);
  while (game.moves.length < MOST_MOVES && game.toMove && game.legalMoves().length > 0)
    game.play(chooseMove(game, { seed, budget: playBudget }));
  if (!game.winner) return 0.5;
  return Number((game.winner === 'X') === (opening.black === 'A'));
}

const againstChance = (name, seed) =>
  seed % 2 ? play(name, { A: bot(1), B: atRandom }, seed) : 1 - play(name, { A: atRandom, B: bot(1) }, seed);
const againstChooser = (name, seed) => play(name, { A: bot(1), B: bot(4) }, seed);

const row = table(`The bot's share of ${games} games`, [
  'Rule',
  'Against random actions',
  'As A, against four times the budget',
]);
for (const name of ['swap2', 'taraguchi-10']) {
  const shares = [againstChance, againstChooser].map((pointsOf) => {
    let points = 0;
    for (let seed = 0; seed < games; seed++) points += pointsOf(name, seed);
    return `${((100 * points) / games).toFixed(1)}%`;
  });
  row(name, ...shares);
}
