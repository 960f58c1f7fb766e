// What an app writes for itself, on nested arrays of 'X', 'O' and null. It checks no input, last move or order of drops.
const HEADINGS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

export function byHand({ shape: [height, width], k, gravity }) {
  const isInside = (row, column) => row >= 0 && row < height && column >= 0 && column < width;
  const isOpen = (board, row, column) =>
    board[row][column] === null && (!gravity || row === height - 1 || board[row + 1][column] !== null);

  function stretch(board, row, column, down, across, player) {
    let count = 0;
    for (
      let y = row + down, x = column + across;
      isInside(y, x) && board[y][x] === player;
      y += down, x += across
    )
      count++;
    return count;
  }

  function makesLine(board, row, column, player) {
    for (let h = 0; h < 4; h++) {
      const down = HEADINGS[h][0];
      const across = HEADINGS[h][1];
      if (
        stretch(board, row, column, down, across, player) +
          stretch(board, row, column, -down, -across, player) >=
        k - 1
      )
        return true;
    }
    return false;
  }

  function findLines(board) {
    const found = [];
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        const player = board[row][column];
        for (let h = 0; player !== null && h < 4; h++) {
          const down = HEADINGS[h][0];
          const across = HEADINGS[h][1];
          const more = stretch(board, row, column, down, across, player);
          if (more < k - 1) continue;
          const cells = [];
          for (let step = 0; step <= more; step++) cells.push([row + step * down, column + step * across]);
          found.push({ player, cells });
        }
      }
    }
    return found;
  }

  function inspect(board) {
    const counts = { X: 0, O: 0 };
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        if (board[row][column] === 'X') counts.X++;
        else if (board[row][column] === 'O') counts.O++;
      }
    }
    const lines = findLines(board);
    const winner = lines.length > 0 ? lines[0].player : null;
    return { counts, lines, winner, toMove: winner ? null : counts.X === counts.O ? 'X' : 'O' };
  }

  function checkMove(before, after) {
    const player = inspect(before).toMove;
    const changes = [];
    for (let row = 0; row < height; row++)
      for (let column = 0; column < width; column++)
        if (before[row][column] !== after[row][column]) changes.push([row, column]);
    if (changes.length !== 1) return { ok: false };
    const [row, column] = changes[0];
    return {
      ok: after[row][column] === player && isOpen(before, row, column),
      isWin: makesLine(after, row, column, player),
    };
  }

  function legalMoves(board) {
    const moves = [];
    for (let column = 0; gravity && column < width; column++) {
      let row = height - 1;
      while (row >= 0 && board[row][column] !== null) row--;
      if (row >= 0) moves.push([row, column]);
    }
    for (let row = 0; !gravity && row < height; row++)
      for (let column = 0; column < width; column++)
        if (board[row][column] === null) moves.push([row, column]);
    return moves;
  }

  /** A new winning cell can lie only just past a run through the new mark. */
  function winsAndForks(board, player) {
    const moves = legalMoves(board);
    const wins = moves.filter(([row, column]) => makesLine(board, row, column, player));
    const forks = moves.filter(([row, column]) => {
      board[row][column] = player;
      let count = 0;
      for (let h = 0; h < 8; h++) {
        const down = HEADINGS[h >> 1][0] * (h & 1 ? -1 : 1);
        const across = HEADINGS[h >> 1][1] * (h & 1 ? -1 : 1);
        const distance = stretch(board, row, column, down, across, player) + 1;
        const y = row + distance * down;
        const x = column + distance * across;
        if (isInside(y, x) && isOpen(board, y, x) && makesLine(board, y, x, player)) count++;
      }
      board[row][column] = null;
      return count >= 2;
    });
    return { wins, forks };
  }

  function threats(board) {
    const { toMove } = inspect(board);
    return { ...winsAndForks(board, toMove), theirs: winsAndForks(board, toMove === 'X' ? 'O' : 'X') };
  }

  function replay(moves) {
    const board = [];
    for (let row = 0; row < height; row++) board.push(new Array(width).fill(null));
    for (let ply = 0, isOver = false; ply < moves.length; ply++) {
      const [row, column] = moves[ply];
      if (isOver || !isInside(row, column) || !isOpen(board, row, column)) return { ok: false };
      board[row][column] = ply % 2 ? 'O' : 'X';
      isOver = makesLine(board, row, column, board[row][column]);
    }
    return { ok: true, board };
  }

  /** Deals the marks out by turns; under gravity, by backtracking over the heights. */
  function findMoves(board) {
    const { counts } = inspect(board);
    const moves = [];
    if (!gravity) {
      const next = { X: 0, O: 1 };
      moves.length = counts.X + counts.O;
      for (let row = 0; row < height; row++) {
        for (let column = 0; column < width; column++) {
          const player = board[row][column];
          if (player === null) continue;
          moves[next[player]] = [row, column];
          next[player] += 2;
        }
      }
      return moves;
    }
    const rows = new Array(width).fill(height - 1);
    const failed = new Set();
    const build = (key) => {
      if (moves.length === counts.X + counts.O) return true;
      for (let column = 0; column < width && !failed.has(key); column++) {
        if (rows[column] < 0 || board[rows[column]][column] !== (moves.length % 2 ? 'O' : 'X')) continue;
        moves.push([rows[column]--, column]);
        if (build(key + (1 << (3 * column)))) return true;
        rows[column]++;
        moves.pop();
      }
      failed.add(key);
      return false;
    };
    return build(0) ? moves : null;
  }

  const newGame = (board) => ({
    board: board.map((row) => row.slice()),
    moves: [],
    toMove: inspect(board).toMove,
  });
  const clone = (game) => ({
    board: game.board.map((row) => row.slice()),
    moves: game.moves.slice(),
    toMove: game.toMove,
  });

  /** A reducer. It copies one row and the moves. */
  function playMove(state, move) {
    const [row, column] = move;
    const { toMove } = state;
    if (toMove === null || !isInside(row, column) || !isOpen(state.board, row, column)) return state;
    const board = state.board.slice();
    board[row] = board[row].slice();
    board[row][column] = toMove;
    const winner = makesLine(board, row, column, toMove) ? toMove : null;
    return {
      board,
      moves: [...state.moves, move],
      winner,
      toMove: winner ? null : toMove === 'X' ? 'O' : 'X',
    };
  }

  return { playMove, inspect, findLines, checkMove, threats, newGame, clone, legalMoves, replay, findMoves };
}
