/** What lies in front of each player, gathered from a round's events. */
import { SUIT_MARKS, type CardFace, type Suit } from '#shared/cards.ts';
import { formatPoints } from '#shared/numbers.ts';
import type { DuelRound, GoldDukeRound, RoundView } from '#shared/round.ts';
import type { Style } from '../output.ts';

export interface ShownCard {
  text: string;
  style: Style;
}

export interface Hand {
  /** Null for the dealer. */
  seat: number | null;
  name: string;
  /** As the engine counts it: points in GoldDuke, thousandths in the duel. */
  total: number;
  over: boolean;
  cards: ShownCard[];
}

const RED: Style = ['bgWhiteBright', 'red'];
const BLACK: Style = ['bgWhiteBright', 'black'];
const BLUE: Style = ['bgWhiteBright', 'blue'];
const FACE_DOWN: ShownCard = { text: '??', style: ['bgBlue', 'whiteBright'] };

const SUIT_STYLES: Record<Suit, Style> = {
  clubs: BLACK,
  diamonds: RED,
  hearts: RED,
  spades: BLACK,
};

/** The dealer comes first in GoldDuke, and the leader in the duel. */
export function handsOf(round: RoundView): Hand[] {
  const hands = round.setup.seats.map(({ name }, seat) => emptyHand(name, seat));
  return round.game === 'goldduke' ? dealGoldDuke(round, hands) : dealDuel(round, hands);
}

function emptyHand(name: string, seat: number | null): Hand {
  return { seat, name, total: 0, over: false, cards: [] };
}

function faceUp({ rank, suit }: CardFace): ShownCard {
  return { text: rank + SUIT_MARKS[suit], style: SUIT_STYLES[suit] };
}

function dealGoldDuke({ events }: GoldDukeRound, hands: Hand[]): Hand[] {
  const dealer = emptyHand('Dealer', null);
  for (const event of events) {
    if (event.type === 'reveal') {
      dealer.cards[dealer.cards.indexOf(FACE_DOWN)] = faceUp(event.card);
      dealer.total = event.total;
    } else if (event.type === 'card') {
      const hand = event.seat === 'dealer' ? dealer : (hands[event.seat] as Hand);
      hand.cards.push(event.card ? faceUp(event.card) : FACE_DOWN);
      hand.total = event.total;
      hand.over = event.over;
    }
  }
  return [dealer, ...hands];
}

function dealDuel({ events, setup }: DuelRound, hands: Hand[]): Hand[] {
  for (const event of events) {
    if (event.type !== 'card') continue;
    const hand = hands[event.seat] as Hand;
    const [sign, style] = event.kind === 'attack' ? ['+', RED] : ['−', BLUE];
    hand.cards.push({ text: sign + formatPoints(event.value), style });
    hand.total = event.sums.total;
    hand.over = event.sums.over;
  }
  return setup.leader === 0 ? hands : hands.toReversed();
}
