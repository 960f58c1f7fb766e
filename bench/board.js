// The time of a move on a 50x50 <kinarow-board> in Chromium: npm run build && node bench/board.js [moves]
import { withBoardPage } from '../scripts/board-page.js';
import { table } from './measure.js';

const MOVES = Number(process.argv[2] ?? 100);

/** Runs in the page. A move is timed from its click to the end of that frame's style, layout and paint. */
async function timeMoves({ pieces, moves, isRebuilt }) {
  const nextFrame = () => new Promise(requestAnimationFrame);
  const afterPaint = () => scheduler.postTask(() => {}, { priority: 'user-blocking' });
  // No line fits, so the game lasts. A stride that is prime to 2,500 scatters the moves.
  const rules = { shape: [50, 50], k: 51 };
  const indexOf = (ply) => (ply * 1031) % 2500;
  const newBoard = (state) => {
    const board = Object.assign(document.createElement('kinarow-board'), { state });
    document.body.replaceChildren(board);
    return board;
  };
  const played = Array.from({ length: pieces }, (_, ply) => indexOf(ply));
  let board = newBoard({ ...kinarow.startGame(rules), moves: played });
  const cells = board.shadowRoot.querySelectorAll('[role=gridcell]');
  const times = [];
  for (let ply = pieces; ply < pieces + moves; ply++) {
    await nextFrame();
    await nextFrame();
    const start = performance.now();
    if (isRebuilt) board = newBoard(kinarow.playMove(board.state, indexOf(ply)).state);
    else cells[indexOf(ply)].click();
    await afterPaint();
    times.push(performance.now() - start);
  }
  if (board.state.moves.length !== pieces + moves) throw new Error('a move was not played');
  return times.sort((a, b) => a - b);
}

const at = (times, share) => `${times[Math.floor(share * (times.length - 1))].toFixed(1)} ms`;

await withBoardPage(
  '<body style="width: 900px">',
  { viewport: { width: 1000, height: 1000 } },
  async (page) => {
    const row = table('A move on 50x50, where a frame is 16.7 ms', [
      'Pieces',
      'Median',
      '95th percentile',
      'Drawn afresh',
    ]);
    for (const pieces of [0, 200, 2000]) {
      const times = await page.evaluate(timeMoves, { pieces, moves: MOVES });
      const afresh = await page.evaluate(timeMoves, {
        pieces,
        moves: Math.ceil(MOVES / 10),
        isRebuilt: true,
      });
      row(`${pieces}`, at(times, 0.5), at(times, 0.95), at(afresh, 0.5));
    }
  },
);
