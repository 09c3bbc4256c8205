import { cardName, pointsName } from '#shared/cards.ts';
import { formatNet } from '#shared/numbers.ts';
import { nameOf, type HandResult } from '#shared/round.ts';
import type { MoveWords, Wording } from '#shared/wording.ts';
import type { BlackjackAnswer, BlackjackPosition, BlackjackSettlement } from './types.ts';
import type { HandPayout, HandTotal, Total } from './types.ts';
import { why } from './why.ts';
import { unitOf } from '../../units.ts';

/** The keys are the window's, where D deals, P plays anyway and R shows the rules. */
export const BLACKJACK_WORDS: Record<BlackjackAnswer, MoveWords> = {
  hit: { label: 'Hit', key: 'H', order: 'Hit', doing: 'hitting' },
  stand: { label: 'Stand', key: 'S', order: 'Stand', doing: 'standing' },
  double: { label: 'Double', key: 'O', order: 'Double', doing: 'doubling' },
  split: { label: 'Split', key: 'L', order: 'Split', doing: 'splitting' },
  surrender: { label: 'Surrender', key: 'G', order: 'Surrender', doing: 'surrendering' },
  insure: { label: 'Insure', key: 'Y', order: 'Take insurance', doing: 'insuring' },
  decline: {
    label: 'No insurance',
    key: 'N',
    order: 'Decline insurance',
    doing: 'declining insurance',
  },
};

const DEEDS: Record<BlackjackAnswer, string> = {
  hit: 'hits',
  stand: 'stands',
  double: 'doubles',
  split: 'splits',
  surrender: 'surrenders',
  insure: 'takes insurance',
  decline: 'declines insurance',
};

/** "16" or "soft 18". */
export function totalName({ total, soft }: Total): string {
  return soft && total < 21 ? `soft ${total}` : String(total);
}

/** Why one hand got its outcome: "20 beats 19". `brief` is for beside the dealer's verdict. */
export function handReason(
  settlement: BlackjackSettlement,
  seat: number,
  hand: number,
  brief = false,
): string {
  const { dealer, results, payouts } = settlement;
  const { total, outcome } = results[seat]?.hands[hand] as HandResult;
  const { ending } = payouts[seat]?.hands[hand] as HandPayout;
  if (ending === 'bust') return `Bust with ${total}`;
  if (ending === 'surrendered') return 'Surrendered';
  if (ending === 'blackjack') return dealer.blackjack ? 'Both have blackjack' : 'Blackjack';
  if (dealer.blackjack) return `${total} loses${brief ? '' : ' to blackjack'}`;
  if (dealer.over) return `${total} wins`;
  if (outcome === 'push') return `Both ${total}`;
  return `${total} ${outcome === 'win' ? 'beats' : 'loses to'} ${dealer.total}`;
}

/** How the dealer's hand ended, which is said once for the whole table. */
function dealerVerdict({ dealer, payouts }: BlackjackSettlement): string {
  if (dealer.blackjack) return 'Dealer has blackjack';
  if (dealer.over) return 'Dealer busts';
  const hadToPlay = payouts.some(({ hands }) => hands.some(({ ending }) => ending === 'stood'));
  return `Dealer ${hadToPlay ? 'stands with' : 'has'} ${dealer.total}`;
}

function holding(position: BlackjackPosition): string {
  if (!position.legal.includes('split')) return totalName(position);
  return `a pair of ${pointsName(position.hand[0] as number)}s`;
}

function making(hand: HandTotal): string {
  if (hand.blackjack) return 'making blackjack';
  return hand.over ? `and busts with ${hand.total}` : `making ${totalName(hand)}`;
}

export const blackjackWording: Wording<'blackjack'> = {
  name: 'Blackjack',
  formatTotal: String,
  move: (_, answer) => BLACKJACK_WORDS[answer],
  why: (position, hint) => why(position, hint, totalName(position)),

  situation(position) {
    const against = `against the dealer’s ${pointsName(position.up)}`;
    return position.step === 'insurance' ? against : `on ${holding(position)} ${against}`;
  },

  ask(position, name) {
    const has = `${name} has ${holding(position)} against the dealer’s ${pointsName(position.up)}.`;
    if (position.step === 'insurance') return `${has} Insurance?`;
    const [stand, ...others] = position.legal;
    const moves = (others[0] === 'hit' ? [others.shift(), stand, ...others] : position.legal).join(
      ', ',
    );
    const choice = moves.replace(/, (\w+)$/, ' or $1');
    return `${has} ${choice.charAt(0).toUpperCase()}${choice.slice(1)}?`;
  },

  narrate(event, setup) {
    switch (event.type) {
      case 'shuffle':
        return event.ranOut ? 'The shoe is empty. A fresh one comes in.' : 'Dealer shuffles.';
      case 'cut':
        return 'The cut card is out: this is the last round before a shuffle.';
      case 'peek':
        return `Dealer peeks, and has ${event.blackjack ? '' : 'no '}blackjack.`;
      case 'reveal':
        return `Dealer turns over the ${cardName(event.card)}, ${making(event)}.`;
      case 'turn':
        return `${nameOf(event.seat, setup)}’s ${event.hand ? `hand ${event.hand + 1}` : 'turn'}.`;
      case 'answer': {
        const unit = unitOf(setup);
        const cost = event.stake > 0 ? ` for ${unit.sum(event.stake)}` : '';
        return `${nameOf(event.seat, setup)} ${DEEDS[event.answer]}${cost}.`;
      }
      case 'split':
        return `Each hand starts from ${event.soft ? 'an ace' : event.total}.`;
      case 'card': {
        const name = nameOf(event.seat, setup);
        if (!event.card) return `${name} takes a card face down.`;
        return `${name} gets the ${cardName(event.card)}, ${making(event)}.`;
      }
    }
  },

  result: (settlement, seat) => reasons(settlement, seat, true),
  dealerVerdict,

  ending({ dealer, results, payouts }, holder) {
    if (holder === 'dealer') return dealer.over ? 'bust' : null;
    if (payouts[holder]?.hands.every(({ ending }) => ending === 'bust')) return 'bust';
    const { net = 0, hands = [] } = results[holder] ?? {};
    const isPerfect = hands.some(({ total, outcome }) => total === 21 && outcome === 'win');
    return isPerfect && net > 0 ? 'perfect' : null;
  },

  reason: (settlement, seat) => reasons(settlement, seat, false),
};

/** Where it is `brief`, the window shows the insurance's sum apart, since it may be in chips. */
function reasons(settlement: BlackjackSettlement, seat: number, brief: boolean): string {
  const { hands, insurance } = settlement.payouts[seat] ?? { hands: [], insurance: 0 };
  const parts = hands.map((_, hand) => handReason(settlement, seat, hand, brief));
  const outcome = insurance > 0 ? 'won' : 'lost';
  if (insurance !== 0) parts.push(`insurance ${brief ? outcome : formatNet(insurance)}`);
  return parts.join('; ');
}
