// The verdict, with the rules that it was reached by.
import type { Analysis } from './analysis.js';
import { cellName } from './cells.js';
import { byId } from './dom.js';
import { type Offer, offerButton } from './note.js';
import { describeRules, inPageWords } from './words.js';

const card = byId('verdict');

function showWords(tone: string, words: Record<'title' | 'name' | 'rules' | 'message', string>): void {
  card.dataset.tone = tone;
  for (const [part, text] of Object.entries(words)) byId(`verdict-${part}`).textContent = text;
  byId('offers').replaceChildren();
}

function headline({ inspection, history }: Analysis): string {
  if (!inspection) return 'Undecided';
  if (!inspection.reachable) return 'Impossible';
  if (inspection.winner) return `${inspection.winner} wins`;
  if (inspection.verdict === 'draw') return 'Draw';
  return history ? `Reachable: ${history.game.toMove} to move` : 'Reachable';
}

/** Speaks of one run of each kind. The board shows them all. */
function whyNoLine({ position: { rules }, idleRuns = [] }: Analysis): string[] {
  const { shape, k, misere } = rules;
  const kinds = new Map(idleRuns.map((run) => [run.cells.length > k, run]));
  return Array.from(kinds, ([isTooLong, { player, cells }]) => {
    const [from, to] = [cells[0], cells[cells.length - 1]].map((cell) => cellName(shape, cell));
    const reason = isTooLong ? `a line must be exactly ${k} long` : 'it is blocked at both ends';
    return `${player}'s run of ${cells.length} from ${from} to ${to} does not ${misere ? 'lose' : 'win'}: ${reason}.`;
  });
}

export function showVerdict(analysis: Analysis, games: Offer[]): void {
  const { inspection, position } = analysis;
  showWords(inspection ? (inspection.reachable ? 'good' : 'bad') : '', {
    title: headline(analysis),
    name: inspection?.verdict ?? 'undecided',
    rules: describeRules(position.rules),
    message: inspection
      ? [inPageWords(inspection.message, position.rules.shape), ...whyNoLine(analysis)].join(' ')
      : 'This board needs a longer search than the page allows.',
  });
  if (games.length > 0) byId('offers').append('Judge as', ...games.map((offer) => offerButton(offer, card)));
}

export function showDamage(reason: string): void {
  showWords('', {
    title: 'Damaged link',
    name: '',
    rules: 'Nothing was judged. Mend the address, or start on the empty board.',
    message: reason,
  });
}
