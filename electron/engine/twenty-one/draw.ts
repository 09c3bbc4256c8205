import {
  formatPoints,
  parsePoints,
  POINT,
  type Thousandths,
} from '#shared/games/twenty-one/points.ts';
import type { DuelCardKind } from '#shared/games/twenty-one/types.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Random } from '../random.ts';
import type { SetDeal } from '../set-deal.ts';
import { sizeOf, type CardRange } from './rules.ts';

/** Where the duel's cards come from. There is no deck: each card is a draw of its own. */
export type DrawCard = (range: CardRange, kind: DuelCardKind) => Thousandths;

export function randomCards(random: Random): DrawCard {
  return (range) => range.lowest + range.step * random.below(sizeOf(range));
}

/** Draws a set deal's cards in order, and at random once they end. */
export function stackedCards(random: Random, deal: SetDeal): DrawCard {
  const atRandom = randomCards(random);
  return (range, kind) => {
    const text = deal.take();
    if (text === undefined) return atRandom(range, kind);
    const card = parsePoints(text);
    const { lowest, highest, step } = range;
    if (card >= lowest && card <= highest && card % step === 0) return card;
    const values = step === POINT ? 'a whole number' : 'a number';
    throw new Refusal(
      `The card "${text}" cannot be drawn here: this ${kind} card is ${values} ` +
        `from ${formatPoints(lowest)} to ${formatPoints(highest)}.`,
    );
  };
}
