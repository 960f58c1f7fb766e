// A Worker that judges boards and moves, and plays. POST { board }, { board, move }, { board, level } or
// { before, after } as JSON, with any rules.
import {
  type Board,
  type BoardInput,
  checkMove,
  type ForbiddenMove,
  forbiddenMoves,
  formatBoard,
  Game,
  inspect,
  KinarowError,
  parseBoard,
  presets,
  type Rules,
} from 'kinarow';
import { chooseMove } from 'kinarow/solve';

/** These bound the work of one request. A variable of the same name, as in Wrangler's `vars`, overrides each. */
const DEFAULT_LIMITS = {
  KINAROW_BUDGET: 200_000,
  KINAROW_MOVE_MS: 50,
  KINAROW_MOST_CELLS: 1024,
  KINAROW_MOST_BODY_BYTES: 16_384,
};

type Limits = typeof DEFAULT_LIMITS;
type Env = Partial<Record<keyof Limits, string | number>>;

class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function limitsOf(env: Env): Limits {
  const limits = { ...DEFAULT_LIMITS };
  for (const name of Object.keys(limits) as (keyof Limits)[]) {
    limits[name] = Number(env[name] ?? limits[name]);
    if (!Number.isSafeInteger(limits[name]) || limits[name] < 1)
      throw new Refusal(500, `the server's ${name} must be a whole number of 1 or more`);
  }
  return limits;
}

/** Counts the bytes as they come, since Content-Length may be missing. */
async function readJson(request: Request, mostBytes: number): Promise<Record<string, unknown>> {
  const decoder = new TextDecoder();
  let [text, bytes] = ['', 0];
  for await (const chunk of request.body ?? []) {
    bytes += chunk.length;
    if (bytes > mostBytes) throw new Refusal(413, `the body is larger than ${mostBytes} bytes`);
    text += decoder.decode(chunk, { stream: true });
  }
  let body: unknown;
  try {
    body = JSON.parse(text + decoder.decode());
  } catch {
    throw new Refusal(400, 'the body is not valid JSON');
  }
  if (!isObject(body)) throw new Refusal(400, 'the body must be a JSON object');
  return body;
}

function checkSize(shape: unknown, { KINAROW_MOST_CELLS: most }: Limits): void {
  const cells = Array.isArray(shape) && shape.every(Number.isInteger) ? shape.reduce((a, b) => a * b, 1) : 0;
  if (cells > most) throw new Refusal(413, `a board may have at most ${most} cells`);
}

/** The name of a preset, or rules. The library checks their values. */
function readRules(limits: Limits, given: unknown = {}): Rules {
  const rules =
    typeof given === 'string' && Object.hasOwn(presets, given)
      ? presets[given as keyof typeof presets]
      : given;
  if (!isObject(rules))
    throw new Refusal(400, `rules must be an object or one of ${Object.keys(presets).join(', ')}`);
  if ('budget' in rules) throw new Refusal(400, 'the server sets the budget');
  checkSize(rules.shape, limits);
  return { ...rules, budget: limits.KINAROW_BUDGET };
}

function readBoard(given: unknown, { shape }: Rules, limits: Limits): Board {
  const board = parseBoard(given as BoardInput, { shape });
  checkSize(board.shape, limits);
  return board;
}

/** Under Renju, the points that a client should mark while the game is on. */
function foulsIn(game: Game): { forbidden?: ForbiddenMove[] } {
  // A game's own rules name Black, also where the request leaves that open.
  const { rules } = game.toJSON();
  return rules.renju ? { forbidden: game.toMove ? forbiddenMoves(game.board, rules) : [] } : {};
}

/** The server keeps nothing, so the client's board is checked as well as the move. */
function play(board: Board, rules: Rules, moveIn: (game: Game) => unknown): object {
  try {
    const game = new Game(rules, board);
    const result = game.play(moveIn(game));
    if (!result.ok) return result;
    return {
      ...result,
      board: formatBoard(game.board),
      toMove: game.toMove,
      lines: game.lines,
      ...foulsIn(game),
    };
  } catch (error) {
    if (error instanceof KinarowError && error.reason === 'unreachable')
      return { ok: false, problem: 'unreachable', message: error.summary };
    throw error;
  }
}

/** Cloudflare's clock stands still while code runs, so the library counts its work in place of the time. */
function botMove(game: Game, level: unknown, limits: Limits): unknown {
  const options = { level: level as number, timeMs: limits.KINAROW_MOVE_MS, budget: Infinity };
  // Where there is no legal move, any cell gets the refusal that says why.
  return chooseMove(game, options) ?? 0;
}

async function answer(request: Request, limits: Limits): Promise<object> {
  if (request.method !== 'POST')
    throw new Refusal(405, 'POST { board }, { board, move }, { board, level } or { before, after } as JSON');
  const { rules: given, ...body } = await readJson(request, limits.KINAROW_MOST_BODY_BYTES);
  const rules = readRules(limits, given);
  const boardAt = (key: string): Board => readBoard(body[key], rules, limits);
  const keys = Object.keys(body).sort().join();
  if (keys === 'board') return inspect(boardAt('board'), rules);
  if (keys === 'board,move') return play(boardAt('board'), rules, () => body.move);
  if (keys === 'board,level')
    return play(boardAt('board'), rules, (game) => botMove(game, body.level, limits));
  if (keys === 'after,before') return checkMove(boardAt('before'), boardAt('after'), rules);
  throw new Refusal(
    400,
    'send board, or board and move, or board and level, or before and after, and nothing else but rules',
  );
}

export default {
  async fetch(request: Request, env: Env = {}): Promise<Response> {
    try {
      return Response.json(await answer(request, limitsOf(env)));
    } catch (error) {
      if (error instanceof Refusal)
        return Response.json({ error: error.message }, { status: error.status, headers: { Allow: 'POST' } });
      if (!(error instanceof KinarowError)) throw error;
      const message =
        error.code === 'limit' ? 'this board takes more work than the server allows' : error.message;
      return Response.json({ error: message }, { status: error.code === 'limit' ? 422 : 400 });
    }
  },
};
