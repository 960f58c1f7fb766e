// The wins within a turn, by trying every set of legal marks.

/** The windows through `index` of a line, which may close on itself. */
function windowsOf(line, index, k) {
  const unrolled = line.isClosed ? [...line, ...line.slice(0, k - 1)] : line;
  return unrolled
    .map((_, start) => unrolled.slice(start, start + k))
    .filter((window) => window.length === k && window.includes(index))
    .map((window) => `${window.toSorted()}`);
}

/** In order, the cells of each smallest set of up to `marks` marks that makes some window a line. */
export function turnWins(game, k, cells, mark, marks) {
  const fewestFor = new Map();
  const won = new Set();
  let sets = [[]];
  for (let count = 1; count <= marks; count++) {
    const larger = new Map();
    for (const set of sets) {
      const board = cells.map((held, index) => (set.includes(index) ? mark : held));
      for (const index of board.keys()) {
        if (!game.canPlay(board, index) || game.foul(board, index, mark)) continue;
        const played = [...set, index].sort();
        if (count < marks) larger.set(`${played}`, played);
        const lines = game.linesThrough(board.with(index, mark), index);
        for (const window of lines.flatMap((line) => windowsOf(line, index, k))) {
          if (fewestFor.get(window) < count) continue;
          fewestFor.set(window, count);
          for (const cell of played) won.add(cell);
        }
      }
    }
    sets = larger.values();
  }
  return [...won].sort((a, b) => a - b);
}

/** How many marks are left in the turn, after so many of a game with this schedule. */
export function marksLeft(schedule, plies) {
  return [...schedule.slice(plies), 0].findIndex((mark) => mark !== schedule[plies]);
}
