/**
 * Neither suits nor the order of the cards matter to a hand, so about 3,000 holdings stand for every
 * hand that is not bust. Each is linked to those that one more card makes.
 */
import { Hand } from '../hand.ts';
import { ACE, CARDS, cardWorth, pointsOfCard } from './left.ts';

export interface Holding {
  /** Its place in `allHoldings`. */
  id: number;
  /** The `id` of the first that has its total and size, and is soft or a pair if it is. */
  alike: number;
  hand: Hand;
  size: number;
  /** How many of each card it holds. */
  counts: Uint8Array;
  /** By the next card. Null where that busts. */
  next: (Holding | null)[];
  /** The cards that do not bust it, from the ace up. */
  safe: number[];
}

let holdings: Holding[] | undefined;

/** Each one is ahead of all that it can become. */
export function allHoldings(): readonly Holding[] {
  return (holdings ??= listHoldings());
}

function listHoldings(): Holding[] {
  const list: Holding[] = [];
  const firsts = new Map<string, number>();
  const add = (hand: Hand): Holding => {
    const counts = new Uint8Array(CARDS.length);
    for (const points of hand.cards) (counts[cardWorth(points)] as number)++;
    const next = new Array<Holding | null>(CARDS.length).fill(null);
    const [id, { size, total, soft }] = [list.length, hand];
    const kind = `${size} ${total} ${soft} ${size === 2 && hand.cards[0] === hand.cards[1]}`;
    if (!firsts.has(kind)) firsts.set(kind, id);
    const holding = { id, alike: firsts.get(kind) as number, hand, size, counts, next, safe: [] };
    list.push(holding);
    return holding;
  };

  // A holding is made from its parent and its highest card, so each is made once.
  const parents = [add(new Hand(0, false))];
  for (const holding of list) {
    for (let card = highestIn(holding); card < CARDS.length; card++) {
      const hand = Hand.of(holding.hand.cards, 0, false);
      hand.add(pointsOfCard(card));
      if (hand.isBust) continue;
      holding.next[card] = add(hand);
      parents.push(holding);
    }
  }
  // To add a lower card, add it to the parent, and then put the highest back.
  for (const holding of list) {
    const highest = highestIn(holding);
    for (let card = 0; card < CARDS.length; card++) {
      if (card < highest)
        holding.next[card] = parents[holding.id]?.next[card]?.next[highest] ?? null;
      if (holding.next[card]) holding.safe[card === ACE ? 'unshift' : 'push'](card);
    }
  }
  return list;
}

function highestIn({ hand, size }: Holding): number {
  return size === 0 ? 0 : cardWorth(hand.cards[size - 1] as number);
}

export function holdingOf(cards: readonly number[]): Holding {
  let holding: Holding | null | undefined = allHoldings()[0];
  for (const card of cards) holding = holding?.next[card];
  if (!holding) throw new RangeError(`A hand of ${cards.map(pointsOfCard).join(', ')} is bust.`);
  return holding;
}

/** A number for each holding, and NaN until it is known. */
export function blankValues(): Float64Array {
  return new Float64Array(allHoldings().length).fill(NaN);
}
