/** A GoldDuke table at one moment: a fold over the events that have been shown. */
import { cardCode, handText, type CardFace } from '#shared/cards.ts';
import { firstFrame, showResults, type TableFrame } from '#shared/frame.ts';
import type { RoundProgress } from '#shared/round.ts';
import { goldDukeWording } from './wording.ts';

export interface HandFrame {
  cards: { face: CardFace | null; moving: boolean }[];
  /** Of the face-up cards that have landed. Null until there is one. */
  total: number | null;
  over: boolean;
}

export interface GoldDukeFrame extends TableFrame {
  dealer: HandFrame;
  hands: HandFrame[];
}

declare module './types.ts' {
  interface GoldDukeTypes {
    frame: GoldDukeFrame;
  }
}

function emptyHand(): HandFrame {
  return { cards: [], total: null, over: false };
}

export function goldDukeFrame(
  { setup, events }: RoundProgress<'goldduke'>,
  shown: number,
  underWay: number = 0,
): GoldDukeFrame {
  const frame = { ...firstFrame(setup), dealer: emptyHand(), hands: setup.seats.map(emptyHand) };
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
      showResults(frame, event, goldDukeWording, moving);
    }
  }
  return frame;
}

export function goldDukeHands({ hands, dealer }: GoldDukeFrame, seat: number): string[] {
  return [hands[seat] as HandFrame, dealer].map(({ cards }) => handText(cards, cardCode));
}
