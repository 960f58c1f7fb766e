// The reference for every test. It plays games forward by the rule book and shares nothing with src/.
// Plain JavaScript, so that browsers and edge runtimes can run it too.

const WON = ['', 'x-won', 'o-won'];

export function product(lists) {
  return lists.reduce((all, list) => all.flatMap((head) => list.map((item) => [...head, item])), [[]]);
}

export function referee({ shape, k, first = 'X', gravity = false, exact = false, stones = [1, 1] }) {
  const size = shape.reduce((a, b) => a * b);
  const headings = product(shape.map(() => [-1, 0, 1])).filter((steps) => steps.find(Boolean) === 1);
  const down = shape.map((_, axis) => Number(axis === shape.length - 2));

  function coordinates(index) {
    const cell = [];
    for (let axis = shape.length - 1, rest = index; axis >= 0; rest = Math.floor(rest / shape[axis--])) {
      cell[axis] = rest % shape[axis];
    }
    return cell;
  }

  /** The index `distance` steps away, or -1 off the board. */
  function shift(cell, steps, distance) {
    let index = 0;
    for (let axis = 0; axis < shape.length; axis++) {
      const place = cell[axis] + steps[axis] * distance;
      if (place < 0 || place >= shape[axis]) return -1;
      index = index * shape[axis] + place;
    }
    return index;
  }

  /** The winning runs through the mark at `index`. */
  function linesThrough(cells, index) {
    if (k === 1) return [[index]];
    const cell = coordinates(index);
    const lines = [];
    for (const steps of headings) {
      const run = [index];
      for (const way of [-1, 1]) {
        for (let n = way; cells[shift(cell, steps, n)] === cells[index]; n += way)
          run.push(shift(cell, steps, n));
      }
      if (exact ? run.length === k : run.length >= k) lines.push(run.sort((a, b) => a - b));
    }
    return lines;
  }

  function floats(cells, index) {
    return gravity && shape.length > 1 && cells[shift(coordinates(index), down, 1)] === 0;
  }

  /** Who plays each mark of a whole game, for each player who may start. */
  const schedules = { X: [1], O: [2], either: [1, 2] }[first].map((starter) => {
    const schedule = [];
    for (let turn = 0, mark = starter; schedule.length < size; turn++, mark = 3 - mark) {
      for (let n = 0; n < stones[turn ? 1 : 0] && schedule.length < size; n++) schedule.push(mark);
    }
    return schedule;
  });

  return {
    size,
    schedules,
    coordinates,
    linesThrough,
    floats,
    indexOf: (cell) => shift(cell, cell, 0),
    canPlay: (cells, index) => cells[index] === 0 && !floats(cells, index),
    /** The verdict once the mark at `index` is on the board. */
    verdictAfter: (cells, index) =>
      linesThrough(cells, index).length > 0 ? WON[cells[index]] : cells.includes(0) ? 'ongoing' : 'draw',
  };
}

/**
 * Plays every game. Maps each position's cells, joined, to its verdict, its number of games, who may move next
 * and which marks were played last. With `target`, only moves that agree with that board are played.
 */
export function playAll(rules, target) {
  const game = referee(rules);
  const choices = [...Array(game.size).keys()].filter((index) => !target || target[index]);
  const found = new Map();
  for (const schedule of game.schedules) {
    const start = { cells: Array(game.size).fill(0), verdict: 'ongoing', orders: 1n, lasts: [] };
    let layer = new Map([[start.cells.join(''), start]]);
    for (let ply = 0; layer.size > 0; ply++) {
      const next = new Map();
      for (const [key, { cells, verdict, orders, lasts }] of layer) {
        const known = found.get(key) ?? { cells, ply, verdict, orders: 0n, movers: [], lasts: new Set() };
        found.set(key, known);
        known.orders = ply === 0 ? 1n : known.orders + orders;
        for (const last of lasts) known.lasts.add(last);
        if (verdict !== 'ongoing') continue;
        known.movers.push(schedule[ply]);
        for (const index of choices) {
          if (!game.canPlay(cells, index) || (target && target[index] !== schedule[ply])) continue;
          const childKey = key.slice(0, index) + schedule[ply] + key.slice(index + 1);
          if (!next.has(childKey)) {
            const after = cells.with(index, schedule[ply]);
            next.set(childKey, {
              cells: after,
              verdict: game.verdictAfter(after, index),
              orders: 0n,
              lasts: [],
            });
          }
          next.get(childKey).orders += orders;
          next.get(childKey).lasts.push(index);
        }
      }
      layer = next;
    }
  }
  return found;
}

/** The verdict of a list of cells played in turn, and its board; null if a move is illegal. */
export function playMoves(rules, moves, firstMark) {
  const game = referee(rules);
  const schedule = game.schedules.find(([starter]) => starter === firstMark) ?? game.schedules[0];
  const cells = new Uint8Array(game.size);
  let verdict = 'ongoing';
  for (const [ply, move] of moves.entries()) {
    const index = game.indexOf(move);
    if (verdict !== 'ongoing' || !game.canPlay(cells, index)) return null;
    cells[index] = schedule[ply];
    verdict = game.verdictAfter(cells, index);
  }
  return { cells, verdict };
}

/** A random legal game of at most `plies` marks. `random(n)` is a whole number below n. */
export function playRandomly(rules, random, plies = Infinity) {
  const game = referee(rules);
  const schedule = game.schedules[random(game.schedules.length)];
  const cells = new Uint8Array(game.size);
  const moves = [];
  let verdict = 'ongoing';
  while (verdict === 'ongoing' && moves.length < plies) {
    const index = random(game.size);
    if (!game.canPlay(cells, index)) continue;
    cells[index] = schedule[moves.length];
    moves.push(game.coordinates(index));
    verdict = game.verdictAfter(cells, index);
  }
  return { cells, moves, verdict };
}

/**
 * The contract's table of verdicts, read literally. It does not look at the order of moves, so it is the whole
 * answer only without gravity and exact k.
 */
export function verdictByTable(game, cells, { k }) {
  const marked = [];
  for (let index = 0; index < cells.length; index++) if (cells[index]) marked.push(index);
  if (marked.some((index) => cells[index] > 2)) return 'bad-cell';
  if (marked.some((index) => game.floats(cells, index))) return 'floating-mark';
  const xs = marked.filter((index) => cells[index] === 1).length;
  const played = game.schedules
    .map((schedule) => schedule.slice(0, marked.length))
    .filter((marks) => marks.filter((mark) => mark === 1).length === xs);
  if (played.length === 0) return 'bad-counts';
  const lines = marked.flatMap((index) =>
    game.linesThrough(cells, index).filter((line) => line[0] === index),
  );
  const winners = new Set(lines.map((line) => cells[line[0]]));
  if (winners.size === 0) return marked.length === cells.length ? 'draw' : 'ongoing';
  if (winners.size === 2) return 'both-won';
  if (!played.some((marks) => winners.has(marks.at(-1)))) return 'moved-after-win';
  const breaks = (line, index) => {
    const place = line.indexOf(index);
    return place >= 0 && place < k && line.length - 1 - place < k;
  };
  const canBeLast = lines[0].some((index) => lines.every((line) => breaks(line, index)));
  return canBeLast ? WON[cells[lines[0][0]]] : 'no-last-move';
}

export const REACHABLE = ['ongoing', 'x-won', 'o-won', 'draw'];

/** The verdict of any board, given every position that play reaches. */
export function verdictAmong(reached, game, cells, rules) {
  const played = reached.get(cells.join(''));
  if (played) return played.verdict;
  const verdict = verdictByTable(game, cells, rules);
  return REACHABLE.includes(verdict) ? 'no-move-order' : verdict;
}
