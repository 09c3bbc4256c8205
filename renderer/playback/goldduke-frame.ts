/** A GoldDuke table at one moment: a fold over the events that have been shown. */
import type { CardFace } from '#shared/cards.ts';
import type { Verdict } from '#shared/narration.ts';
import type { GoldDukeProgress, Holder } from '#shared/round.ts';

export interface HandFrame {
  cards: { face: CardFace | null; moving: boolean }[];
  /** Of the face-up cards that have landed. Null until there is one. */
  total: number | null;
  over: boolean;
}

export interface GoldDukeFrame {
  dealer: HandFrame;
  hands: HandFrame[];
  turn: Holder | null;
  /** Known once every card has landed. */
  results: Verdict[] | null;
  /** The chips are on their way, and `cash` has yet to change. */
  paying: boolean;
  cash: number[];
}

function emptyHand(): HandFrame {
  return { cards: [], total: null, over: false };
}

export function goldDukeFrame(
  { setup, events }: GoldDukeProgress,
  shown: number,
  underWay: number = 0,
): GoldDukeFrame {
  const frame: GoldDukeFrame = {
    dealer: emptyHand(),
    hands: setup.seats.map(emptyHand),
    turn: null,
    results: null,
    paying: false,
    cash: setup.seats.map(({ cash }) => cash),
  };
  for (const [index, event] of events.slice(0, shown + underWay).entries()) {
    const moving = index >= shown;
    if (event.type === 'turn') {
      frame.turn = event.seat;
    } else if (event.type === 'card') {
      const hand = event.seat === 'dealer' ? frame.dealer : (frame.hands[event.seat] as HandFrame);
      hand.cards.push({ face: event.card, moving });
      if (event.card && !moving) Object.assign(hand, { total: event.total, over: event.over });
    } else if (event.type === 'reveal') {
      const { dealer } = frame;
      dealer.cards = dealer.cards.map((card) => (card.face ? card : { face: event.card, moving }));
      if (!moving) dealer.total = event.total;
    } else if (event.type === 'settled') {
      Object.assign(frame, { turn: null, results: event.results, paying: moving });
      if (!moving) frame.cash = event.results.map(({ cash }) => cash);
    }
  }
  return frame;
}
