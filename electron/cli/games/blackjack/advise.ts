import { ESTIMATE } from '#shared/advice-text.ts';
import type { ShoeReport } from '#shared/games/blackjack/strategy.ts';
import type { BlackjackLayout } from '#shared/games/blackjack/types.ts';
import { leftAfter, positionOf } from '#engine/games/blackjack/positions.ts';
import { ACE_POINTS, pointsOf } from '#engine/cards/card.ts';
import type { Coach } from '#engine/coach.ts';
import { adviceLines } from '../../advise.ts';
import { columns } from '../../columns.ts';
import { formatValue } from '../../figures.ts';
import type { Advised } from '../../game.ts';

export function adviseHand(layout: BlackjackLayout, coach: Coach): Advised {
  const position = positionOf(layout);
  const advice = coach.hint({ position, standard: 'perfect' });
  const values = Object.fromEntries(advice.choices.map(({ answer, value }) => [answer, value]));
  const { best, chart, bust } = advice;
  const json: Record<string, unknown> = { ...values, best: best.answer, chart, bust };
  if (advice.isEstimate) json.estimate = true;
  const lines = adviceLines(position, advice);
  if (position.up === ACE_POINTS && position.hand.length === 2 && !layout.afterSplit) {
    const { value, cost } = coach.assess(positionOf({ ...layout, step: 'insurance' }), 'insure');
    const order = value > 0 && cost === 0 ? 'take it' : 'decline it';
    json.insurance = value;
    lines.push('', `Insurance is worth ${formatValue(value, 4)} per $1 of the bet: ${order}.`);
  }
  return { json, lines };
}

export function adviseShoe(
  { rules, seen }: Pick<BlackjackLayout, 'rules' | 'seen'>,
  coach: Coach,
): Advised {
  const left = leftAfter(rules, seen.map(pointsOf));
  const report = coach.strategy({ game: 'blackjack', topic: { part: 'shoe', rules, left } });
  const { value, running, trueCount, decksLeft, isEstimate } = report as ShoeReport;
  const edge = `${value > 0 ? 'your' : 'the house'} edge is ${Math.abs(value * 100).toFixed(3)}%`;
  const lines = [
    `The next round is worth ${formatValue(value, 5)} per $1, played perfectly and without insurance: ${edge}.`,
    ...(isEstimate ? [ESTIMATE] : []),
    '',
    ...columns('lr', [
      ['Running count', formatValue(running, 0)],
      ['True count', formatValue(trueCount, 1)],
      ['Decks left', decksLeft.toFixed(1)],
    ]),
  ];
  return { json: { value, ...(isEstimate && { estimate: true }) }, lines };
}
