/** The table under casino conditions: it names the cards, and leaves their sums to the player. */
import { cardFacts } from '#shared/cards.ts';
import { holderFacts, type Wording } from '#shared/wording.ts';
import type { Message } from '#shared/words/message.ts';
import { msg } from '#shared/words/say.ts';
import type { BlackjackPosition } from './types.ts';
import { blackjackWording, handReason, isEvenMoney, movesOf, reasonsFrom } from './wording.ts';

/** "a 10, a 2 and an ace". */
export function cardsHeld({ hand }: BlackjackPosition): Message {
  const cards = hand.map((points) => msg('blackjack.casino.points', { points }));
  return msg('blackjack.casino.cards', { cards });
}

/** "about half full": as near as an eye would judge it, for those who cannot see the tray. */
export function trayByEye({ discarded, size }: { discarded: number; size: number }): Message {
  return msg('blackjack.casino.fullness', { tenths: Math.round((10 * discarded) / size) });
}

function madeOf({ blackjack, over }: { blackjack: boolean; over: boolean }): { made: string } {
  return { made: blackjack ? 'blackjack' : over ? 'over' : 'other' };
}

export const casinoWording: Wording<'blackjack'> = {
  ...blackjackWording,

  ask(position, name) {
    if (isEvenMoney(position)) return blackjackWording.ask(position, name);
    const facts = { name, cards: cardsHeld(position), up: position.up };
    return position.step === 'insurance'
      ? msg('blackjack.casino.askInsurance', facts)
      : msg('blackjack.casino.ask', { ...facts, moves: movesOf(position) });
  },

  slip(position, move, toll) {
    if (position.step === 'insurance') return blackjackWording.slip(position, move, toll);
    const facts = { move, cards: cardsHeld(position), up: position.up };
    return msg('blackjack.casino.slip', { ...facts, ...toll });
  },

  narrate(event, setup) {
    if (event.type === 'reveal') {
      return msg('blackjack.casino.reveal', { ...cardFacts(event.card), ...madeOf(event) });
    }
    if (event.type !== 'card' || !event.card || event.charlie)
      return blackjackWording.narrate(event, setup);
    const holder = holderFacts(event.seat, setup);
    return msg('blackjack.casino.card', { ...holder, ...cardFacts(event.card), ...madeOf(event) });
  },

  ...reasonsFrom((settlement, seat, hand) => {
    const usual = handReason(settlement, seat, hand);
    if (usual.values?.['total'] === undefined) return usual;
    const { dealer, results, payouts } = settlement;
    const ending = payouts[seat]?.hands[hand]?.ending;
    if (ending === 'bust') return msg('blackjack.casino.bust');
    const outcome = results[seat]?.hands[hand]?.outcome as string;
    const isCompared = !dealer.blackjack && !dealer.over;
    return msg(isCompared ? 'blackjack.casino.compared' : 'blackjack.casino.outcome', { outcome });
  }),

  dealerVerdict({ dealer: { blackjack, over }, payouts }) {
    if (blackjack) return msg('blackjack.dealer.blackjack');
    if (over) return msg('round.dealer.busts');
    const hadToPlay = payouts.some(({ hands }) => hands.some(({ ending }) => ending === 'stood'));
    return msg(hadToPlay ? 'blackjack.casino.dealerStands' : 'blackjack.casino.dealerRests');
  },
};
