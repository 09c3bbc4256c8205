import { Coach } from '#engine/coach.ts';
import { ENGINES } from '#engine/games/registry.ts';
import type { Hint } from '#shared/advice.ts';
import type { Position } from '#shared/game.ts';
import { explainAdvice, wordsFor } from '#shared/games/advice-text.ts';
import { formatChance } from '#shared/numbers.ts';
import type { Typed } from './flags.ts';
import type { Terminal } from './game.ts';
import { columns, formatValue, paintFor, print, printJson } from './output.ts';
import { reading } from './usage.ts';

/** The coach's sentence speaks in dollars, and at this bet they read as percentages too. */
const EXAMPLE_BET = 100;
const CHOICES_SHOWN = 5;
const CHANCES = ['win', 'push', 'lose', 'over'] as const;

export function advise(terminal: Terminal, options: { json?: boolean }, typed: Typed): void {
  const { json, lines } = reading(null, () => terminal.advise(typed, new Coach(ENGINES)));
  if (options.json) printJson(json);
  else print(lines);
}

/** The coach's hint, and a table of the best choices. */
export function adviceLines(position: Position, advice: Hint): string[] {
  const paint = paintFor(process.stdout);
  const shown = advice.choices.toSorted((a, b) => a.cost - b.cost).slice(0, CHOICES_SHOWN);
  const rows = shown.map(({ answer, value, chances, grade }) => [
    wordsFor(position, answer).label,
    formatValue(value, 4),
    ...(chances ? CHANCES.map((chance) => formatChance(chances[chance], 1)) : []),
    paint(grade === 'best' ? 'green' : 'dim', grade),
  ]);
  const figures = ['per $1', ...(advice.best.chances ? CHANCES : [])];
  const heads = ['', ...figures].map((head) => paint('dim', head));
  const table = columns(`l${'r'.repeat(figures.length)}l`, [heads, ...rows]);
  return [explainAdvice(position, advice, EXAMPLE_BET), '', ...table];
}
