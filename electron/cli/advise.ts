import { describeAnswer, explainAdvice, formatChance } from '#shared/advice-text.ts';
import type { Advice, Choice } from '#shared/advice.ts';
import type { Rank } from '#shared/cards.ts';
import type { Age, Game, Mode, Pair, TieRule } from '#shared/games.ts';
import type { Thousandths } from '#shared/numbers.ts';
import type { DuelPosition, GoldDukePosition, Position } from '#shared/position.ts';
import { checkPosition, Coach } from '#engine/coach.ts';
import { positionOf } from '#engine/goldduke/set-positions.ts';
import { parseCard, StackedDeck } from '#engine/goldduke/stacked-deck.ts';
import { SetDeal } from '#engine/set-deal.ts';
import { createRandom } from '#host/seeds.ts';
import { columns } from './columns.ts';
import { formatValue } from './figures.ts';
import { paintFor, print, printJson } from './output.ts';
import { reading, refuseOtherGame, required } from './usage.ts';

export interface AdviseOptions {
  json?: boolean;
  hand?: string[];
  up?: string;
  seen?: string[];
  ties?: TieRule;
  mode?: Mode;
  me?: Age;
  opponent?: Age;
  against?: Thousandths;
  total?: Thousandths;
  step?: 'dependent' | 'attack';
}

/** The coach's sentence speaks in dollars, and at this bet they read as percentages too. */
const EXAMPLE_BET = 100;
const CHOICES_SHOWN = 5;

export function advise(game: Game, options: AdviseOptions): void {
  refuseOtherGame(game, options, {
    goldduke: ['hand', 'up', 'seen', 'ties'],
    'twenty-one': ['mode', 'me', 'opponent', 'against', 'total', 'step'],
  });
  const read = game === 'goldduke' ? readGoldDuke : readDuel;
  const position = reading(null, () => read(options));
  const advice = new Coach().advise(position);
  if (options.json) printJson(toJson(position, advice));
  else print(toLines(position, advice));
}

function readGoldDuke({ ties = 'push', seen = [], ...given }: AdviseOptions): GoldDukePosition {
  const [hand, up] = [required(given.hand, '--hand 10,8'), required(given.up, '--up 10')];
  const rankOf = (text: string): Rank => parseCard(text).rank;
  const position = positionOf({
    ties,
    hand: hand.map(rankOf),
    up: rankOf(up),
    seen: seen.map(rankOf),
  });
  checkPosition(position);
  // Points cannot show a fifth king or a second king of hearts. Dealing the cards does.
  const cards = [...hand, up, ...seen];
  const deck = new StackedDeck(createRandom(), new SetDeal(cards));
  cards.forEach(() => deck.nextCard());
  return position;
}

function readDuel(options: AdviseOptions): DuelPosition {
  const { mode = 'regular', me = 'adult', opponent = 'adult', against = null } = options;
  const isOpening = options.total === undefined && options.step === undefined;
  const step = isOpening ? 'opening' : required(options.step, '--step attack');
  const total = isOpening ? 0 : required(options.total, '--total 13');
  const position: DuelPosition = { game: 'twenty-one', step, mode, me, opponent, total, against };
  checkPosition(position);
  return position;
}

function toJson({ game }: Position, { choices, best }: Advice): object {
  if (typeof best.answer !== 'number') return { value: best.value, best: best.answer };
  const [{ value: without }, { value: withCard }] = choices as Pair<Choice>;
  return game === 'goldduke'
    ? { stand: without, hit: withCard, best: best.answer ? 'hit' : 'stand' }
    : { take: withCard, decline: without, best: best.answer ? 'take' : 'decline' };
}

function toLines(position: Position, advice: Advice): string[] {
  const paint = paintFor(process.stdout);
  const shown = advice.choices.toSorted((a, b) => a.cost - b.cost).slice(0, CHOICES_SHOWN);
  const rows = shown.map(({ answer, value, chances: { win, push, lose, over }, grade }) => [
    describeAnswer(position, answer),
    formatValue(value, 4),
    ...[win, push, lose, over].map((chance) => formatChance(chance, 1)),
    paint(grade === 'best' ? 'green' : 'dim', grade),
  ]);
  const heads = ['', 'per $1', 'win', 'push', 'lose', 'over'].map((head) => paint('dim', head));
  return [
    explainAdvice(position, advice, EXAMPLE_BET),
    '',
    ...columns('lrrrrrl', [heads, ...rows]),
  ];
}
