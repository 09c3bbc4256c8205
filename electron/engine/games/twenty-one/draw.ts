import { parsePoints, type Thousandths } from '#shared/games/twenty-one/points.ts';
import type { DuelCardKind } from '#shared/games/twenty-one/types.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Random } from '#engine/random.ts';
import type { SetDeal } from '#engine/set-deal.ts';
import { describeRange, isInRange, sizeOf, type CardRange } from './rules.ts';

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
    if (text === undefined || text === null) return atRandom(range, kind);
    const card = parsePoints(text);
    if (isInRange(card, range)) return card;
    throw new Refusal(
      `The card "${text}" cannot be drawn here: this ${kind} card is ${describeRange(range)}.`,
    );
  };
}
