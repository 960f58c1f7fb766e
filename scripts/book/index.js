// npm run book [-- --workers n]: fills in the entries that src/solve/book/entries.ts lacks. It saves that file every
// few seconds, so it can be stopped at any time and run again. To start afresh, pass --afresh. With --sample n, it
// forgets n evenly spaced entries first, and works out from their time how long the whole book takes.
import { once } from 'node:events';
import { renameSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { Worker } from 'node:worker_threads';
import { Game, presets } from 'kinarow';
import { importSource } from '../import-source.js';

const FILE = 'src/solve/book/entries.ts';
const SAVE_EVERY_MS = 10_000;

const { values: flags } = parseArgs({
  options: {
    workers: { type: 'string', default: `${availableParallelism()}` },
    afresh: { type: 'boolean' },
    sample: { type: 'string', default: '0' },
  },
});
const { BOOK_PLIES, DRAWN_ENTRY, ENTRIES, MISSING_ENTRY, Slots } =
  await importSource('scripts/book/internals.ts');
const slotsByPly = Array.from({ length: BOOK_PLIES + 1 }, (_, ply) => new Slots(ply));

function slotOf(game) {
  return slotsByPly[game.moves.length].slotOf(game.board.cells, 1);
}

function* nextGames(game) {
  for (const cell of game.legalMoves()) {
    const next = game.clone();
    next.play(cell);
    yield next;
  }
}

/** For each ply, a game for each slot that play reaches and goes on from. */
function openings() {
  const plies = [new Map([[0, new Game(presets.connectFour)]])];
  while (plies.length <= BOOK_PLIES) {
    const games = new Map();
    for (const game of plies.at(-1).values())
      for (const next of nextGames(game)) if (next.toMove) games.set(slotOf(next), next);
    plies.push(games);
  }
  return plies;
}

const gamesByPly = openings();

/** No game looks up the other slots. They get the commonest entry, a win at once, which compresses best. */
const entriesByPly = gamesByPly.map((games, ply) => {
  const entries = new Uint8Array(slotsByPly[ply].count).fill(DRAWN_ENTRY + ply + 1);
  const saved = ply === BOOK_PLIES && !flags.afresh ? ENTRIES[ply / 2] : '';
  for (const slot of games.keys()) entries[slot] = saved.charCodeAt(slot) || MISSING_ENTRY;
  return entries;
});

/** Higher for a quicker win of the player who places `ply`, and lower for a quicker loss. */
function meritOf(entry, ply) {
  const end = entry - DRAWN_ENTRY;
  if (end === 0) return 0;
  return ((end - ply) % 2 === 0 ? 1 : -1) / end;
}

/** The earlier plies follow from the last by minimax. */
function backUp() {
  for (let ply = BOOK_PLIES - 1; ply >= 0; ply--) {
    for (const [slot, game] of gamesByPly[ply]) {
      const entries = [...nextGames(game)].map((next) =>
        next.winner ? DRAWN_ENTRY + ply + 1 : entriesByPly[ply + 1][slotOf(next)],
      );
      entries.sort((a, b) => meritOf(b, ply + 1) - meritOf(a, ply + 1));
      entriesByPly[ply][slot] = entries[0];
    }
  }
}

function save() {
  const lines = entriesByPly
    .filter((_, ply) => ply % 2 === 0)
    .map((entries) => `  '${Buffer.from(entries)}',\n`);
  const header =
    '// Written by `npm run book`: the entries of plies 0, 2, 4, 6 and 8, as slots.ts lays them out.';
  // A file that is renamed into place is never half written.
  writeFileSync(
    `${FILE}.new`,
    `${header}\nexport const ENTRIES: readonly string[] = [\n${lines.join('')}];\n`,
  );
  renameSync(`${FILE}.new`, FILE);
}

const lastEntries = entriesByPly[BOOK_PLIES];
const lastSlots = [...gamesByPly[BOOK_PLIES].keys()];
const sample = Number(flags.sample);
for (let number = 0; number < sample; number++)
  lastEntries[lastSlots[Math.floor(((number + 0.5) * lastSlots.length) / sample)]] = MISSING_ENTRY;
const missing = [...gamesByPly[BOOK_PLIES]].filter(([slot]) => lastEntries[slot] === MISSING_ENTRY);

async function work() {
  const worker = new Worker(new URL('worker.js', import.meta.url));
  while (missing.length > 0) {
    const [slot, game] = missing.pop();
    worker.postMessage(game.board.cells);
    const [plies] = await once(worker, 'message');
    lastEntries[slot] = DRAWN_ENTRY + (plies === null ? 0 : BOOK_PLIES + plies);
  }
  await worker.terminate();
}

const saving = setInterval(() => {
  save();
  console.log(`${missing.length} positions to go`);
}, SAVE_EVERY_MS);
const [count, start] = [missing.length, process.cpuUsage()];
await Promise.all(Array.from({ length: Number(flags.workers) }, work));
const hours = ((process.cpuUsage(start).user / count) * lastSlots.length) / 3.6e9;
if (count > 0)
  console.log(`At the pace of these ${count}, all ${lastSlots.length} take ${hours.toFixed(1)} core-hours.`);
clearInterval(saving);
backUp();
save();
console.log(`${FILE} is whole. Build again to use it.`);
