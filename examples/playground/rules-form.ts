// The list of games and the form of rules, which show the same thing two ways.
import type { Rules } from 'kinarow';
import { byId, setText, tell } from './dom.js';
import { RULE_NAMES, type RuleName, readRule, ruleText } from './fields.js';
import type { PageRules } from './position.js';
import { explain, GAMES, gameName, wrapName } from './words.js';

type Control = HTMLInputElement | HTMLSelectElement;

const games = byId<HTMLSelectElement>('game');
const form = byId<HTMLFormElement>('rules');
const note = byId('rules-note');
const HINT = note.textContent;

games.append(
  ...GAMES.map(([name]) => new Option(name)),
  Object.assign(new Option('Custom'), { disabled: true }),
);

function controlOf(name: RuleName): Control {
  return form.elements.namedItem(name) as Control;
}

function wrapOptions({ shape, wrap }: PageRules): HTMLOptionElement[] {
  const singleAxes = shape.map((_, axis) => shape.map((_, other) => other === axis));
  const names = new Map(
    [false, true, ...singleAxes, wrap].map((each) => [ruleText({ wrap: each }, 'wrap'), wrapName(each)]),
  );
  return Array.from(names, ([value, name]) => new Option(name, value));
}

export function showRules(rules: PageRules): void {
  games.value = gameName(rules) ?? 'Custom';
  controlOf('wrap').replaceChildren(...wrapOptions(rules));
  for (const name of RULE_NAMES) {
    const [control, text] = [controlOf(name), ruleText(rules, name)];
    if (control instanceof HTMLSelectElement) control.value = text;
    else if (control.type === 'checkbox') control.checked = text !== '';
    else setText(control, text);
    control.ariaInvalid = null;
    control.removeAttribute('aria-describedby');
  }
  tell(note, HINT);
}

/** `use` throws to refuse the rules. The form then goes back to those in force, and marks the field. */
export function onRules(rulesInForce: () => PageRules, use: (rules: Rules) => void): void {
  games.addEventListener('change', () => use(GAMES[games.selectedIndex][1]));
  form.addEventListener('submit', (event) => event.preventDefault());
  form.addEventListener('change', ({ target }) => {
    const control = target as HTMLInputElement;
    const text = control.type === 'checkbox' ? `${Number(control.checked)}` : control.value;
    try {
      use({ ...rulesInForce(), ...readRule(control.name as RuleName, text) });
    } catch (error) {
      showRules(rulesInForce());
      tell(note, explain(error), true);
      control.ariaInvalid = 'true';
      control.setAttribute('aria-describedby', note.id);
    }
  });
}
