// Holds the position, and ties the parts of the page to it.
import { formatBoard, parseBoard } from 'kinarow';
import { analyse } from './analysis.js';
import { type Edit, indexOf, onEdit, showBoard } from './board-view.js';
import { byId } from './dom.js';
import { showGallery } from './gallery.js';
import { emptyBoard, fromHash, type Position, positionOf, toHash } from './position.js';
import { offerRace } from './race.js';
import { onRules, showRules } from './rules-form.js';
import { showVerdict } from './verdict-view.js';

const MILLISECONDS_A_MOVE = 450;

const slider = byId<HTMLInputElement>('ply');
const playButton = byId<HTMLButtonElement>('play');
const text = byId<HTMLTextAreaElement>('text');

let position = fromHash('');
let analysis = analyse(position);
let timer: number | undefined;

function showPly(ply: number): void {
  const { shape, cells } = position.board;
  const { moves = [], inspection, threats } = analysis;
  slider.value = `${ply}`;
  byId('ply-label').textContent = analysis.moves ? `${ply} / ${moves.length}` : 'no game';
  if (ply < moves.length) {
    const earlier = cells.slice();
    for (const cell of moves.slice(ply)) earlier[indexOf(shape, cell)] = 0;
    showBoard({ shape, cells: earlier }, [['latest', moves.slice(0, ply).slice(-1)]]);
    return;
  }
  clearInterval(timer);
  showBoard(position.board, [
    ['fork', threats?.forks ?? []],
    ['block', threats?.blocks ?? []],
    ['win', threats?.wins ?? []],
    ['line', inspection?.reachable ? inspection.lines.flatMap((line) => line.cells) : []],
    ['culprit', inspection?.culprits ?? []],
  ]);
}

function show(): void {
  const plies = analysis.moves?.length ?? 0;
  slider.max = `${plies}`;
  slider.disabled = playButton.disabled = plies === 0;
  if (document.activeElement !== text) text.value = formatBoard(position.board);
  showPly(plies);
  showRules(position.rules);
  showVerdict(analysis, position.rules);
}

/** Bad input leaves the position as it was, and says why. */
function update(next: () => Position): void {
  try {
    const wanted = next();
    [position, analysis] = [wanted, analyse(wanted)];
    byId('problem').textContent = '';
    history.replaceState(null, '', toHash(position));
    show();
  } catch (error) {
    byId('problem').textContent = `Not used: ${(error as Error).message}.`;
  }
}

function edited(clicked: number, edit: Edit): Position {
  const { board, rules } = position;
  const cells = board.cells.slice();
  const tool = (byId('tool').querySelector(':checked') as HTMLInputElement).value;
  const [rows, columns] = [board.shape.at(-2) ?? 1, board.shape[board.shape.length - 1]];
  let index = clicked;
  if (edit !== 'tool') cells[index] = edit;
  else if (tool !== 'turn') cells[index] = cells[index] === Number(tool) ? 0 : Number(tool);
  else if (cells[index] !== 0) cells[index] = 0;
  else {
    while (rules.gravity && Math.floor(index / columns) % rows < rows - 1 && cells[index + columns] === 0)
      index += columns;
    const lead = cells.reduce((sum, cell) => sum + [0, 1, -1][cell], 0);
    cells[index] = (analysis.inspection?.toMove ?? (lead > 0 ? 'O' : 'X')) === 'O' ? 2 : 1;
  }
  return { board: { ...board, cells }, rules };
}

/** Text that fits the current shape keeps it; any other brings its own. */
function pasted(): Position {
  const { board, rules } = position;
  try {
    return positionOf(parseBoard(text.value, { shape: board.shape }), rules);
  } catch {
    return positionOf(parseBoard(text.value), rules);
  }
}

onEdit((index, edit) => update(() => edited(index, edit)));
onRules((rules, keepsMarks) => {
  const { shape = [] } = rules;
  const keeps = keepsMarks && `${shape}` === `${position.board.shape}`;
  update(() => positionOf(keeps ? position.board : emptyBoard(shape), rules));
});
text.addEventListener('input', () => update(pasted));
byId('clear').addEventListener('click', () =>
  update(() => ({ ...position, board: emptyBoard(position.board.shape) })),
);
slider.addEventListener('input', () => {
  clearInterval(timer);
  showPly(Number(slider.value));
});
playButton.addEventListener('click', () => {
  clearInterval(timer);
  showPly(0);
  timer = setInterval(
    () => showPly(Number(slider.value) + 1),
    Math.min(MILLISECONDS_A_MOVE, 10_000 / Number(slider.max)),
  );
});
addEventListener('hashchange', () => update(() => fromHash(location.hash)));

show();
update(() => fromHash(location.hash));
showGallery();
offerRace();
