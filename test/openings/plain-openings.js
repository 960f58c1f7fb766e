// The opening rules once more, as scripts that name each actor. It shares no code with src/.
const other = (actor) => (actor === 'A' ? 'B' : 'A');
const ring = ([row, column]) => Math.max(Math.abs(row - 7), Math.abs(column - 7));
const same = (a, b) => a[0] === b[0] && a[1] === b[1];

export const CELLS = Array.from({ length: 225 }, (_, index) => [Math.floor(index / 15), index % 15]);

const TURNS = [0, 1, 2, 3].flatMap((quarters) =>
  [1, -1].map((flip) => ([row, column]) => {
    let point = [row, column * flip];
    for (let turn = 0; turn < quarters; turn++) point = [point[1], -point[0]];
    return point;
  }),
);

/** The five stones as they look from their top left corner. */
function picture(stones) {
  const [top, left] = [0, 1].map((axis) => Math.min(...stones.map((stone) => stone[axis])));
  const colours = ['X', 'O', 'X', 'O', 'fifth'];
  return String(stones.map(([row, column], ply) => [colours[ply], row - top, column - left]).sort());
}

/** Whether some turn and shift keeps the four stones and takes one cell to the other. */
export function areMirrored(stones, one, another) {
  return TURNS.some((turn) => picture([...stones, one].map(turn)) === picture([...stones, another]));
}

/** Yields `{ actor, next }` and is sent each legal action. `table` has the stones and who is black. */
export function* script(name, table) {
  const white = () => other(table.black);
  const free = (allows) =>
    CELLS.filter((cell) => allows(ring(cell)) && !table.stones.some((stone) => same(stone, cell)));
  const anywhere = () => true;
  const within = (most) => (distance) => distance <= most;

  function* ask(actor, next) {
    const action = yield { actor, next };
    if (action.place ?? action.keep) table.stones.push(action.place ?? action.keep);
    if (action.take) table.black = action.take === 'X' ? actor : other(actor);
    return action;
  }
  const place = (actor, allows) => ask(actor, { place: free(allows) });
  const take = (actor) => ask(actor, { take: true });
  function* fifth(count) {
    const { offer } = yield* ask(table.black, { offer: count });
    yield* ask(white(), { keep: offer });
  }

  if (name === 'pro' || name === 'long-pro') {
    yield* place('A', within(0));
    yield* place('B', anywhere);
    yield* place('A', (distance) => distance >= (name === 'pro' ? 3 : 4));
  } else if (name === 'swap' || name === 'swap2') {
    for (let stone = 0; stone < 3; stone++) yield* place('A', anywhere);
    const action = yield* name === 'swap' ? take('B') : ask('B', { take: true, place: free(anywhere) });
    if (action.take) return;
    yield* place('B', anywhere);
    yield* take('A');
  } else if (name === 'taraguchi-10') {
    let blackBefore;
    for (let stone = 0; stone < 4; stone++) {
      const placer = stone % 2 === 0 ? table.black : white();
      yield* place(placer, within(stone));
      blackBefore = table.black;
      yield* take(other(placer));
    }
    const mayOffer = table.black === blackBefore;
    const { offer } = yield* ask(table.black, { place: free(within(4)), ...(mayOffer && { offer: 10 }) });
    yield* offer ? ask(white(), { keep: offer }) : take(white());
  } else {
    for (let stone = 0; stone < 3; stone++) yield* place('A', within(stone));
    let count = 2;
    if (name === 'yamaguchi') count = (yield* ask('A', { declare: [1, 56] })).declare;
    yield* take('B');
    yield* place(white(), anywhere);
    if (name === 'soosyrv-8') {
      count = (yield* ask(white(), { declare: [1, 8] })).declare;
      yield* take(table.black);
    }
    yield* fifth(count);
  }
}

export function isAllowed(next, stones, action) {
  const [[kind, value]] = Object.entries(action);
  if (!(kind in next)) return false;
  if (kind === 'take') return true;
  if (kind === 'declare') return value >= next.declare[0] && value <= next.declare[1];
  if (kind !== 'offer') return next[kind].some((cell) => same(cell, value));
  const isNew = (cell, at) => value.slice(0, at).every((earlier) => !areMirrored(stones, earlier, cell));
  const isFree = (cell) => !stones.some((stone) => same(stone, cell));
  return value.length === next.offer && value.every(isFree) && value.every(isNew);
}
