import { cardName, pointsName } from '#shared/cards.ts';
import { nameOf, type SeatResult } from '#shared/round.ts';
import type { MoveWords, Wording } from '#shared/wording.ts';
import { endingAgainstTarget } from '../endings.ts';
import { why } from './why.ts';

export const HIT: MoveWords = { label: 'Hit', key: 'H', order: 'Hit', doing: 'hitting' };
export const STAND: MoveWords = { label: 'Stand', key: 'S', order: 'Stand', doing: 'standing' };

export const goldDukeWording: Wording<'goldduke'> = {
  name: 'GoldDuke',
  formatTotal: String,
  move: (_, answer) => (answer === 1 ? HIT : STAND),
  situation: ({ total, up }) => `on ${total} against the dealer’s ${pointsName(up)}`,
  why,
  ask: ({ total, up }, name) => `${name} has ${total} against the dealer’s ${up}. Hit or stand?`,

  narrate(event, setup) {
    if (event.type === 'reveal') {
      return `Dealer turns over the ${cardName(event.card)}, making ${event.total}.`;
    }
    const name = nameOf(event.seat, setup);
    if (event.type === 'turn') return `${name}’s turn.`;
    if (event.type === 'answer') return `${name} ${event.answer === 1 ? 'hits' : 'stands'}.`;
    if (!event.card) return `${name} takes a card face down.`;
    const over = event.over ? ', which is over' : '';
    return `${name} gets the ${cardName(event.card)}, making ${event.total}${over}.`;
  },

  reason({ results, target, dealer, over }, seat) {
    const { total, outcome } = results[seat] as SeatResult;
    if (over.includes(seat)) return `${total} is over ${target}`;
    if (over.includes('dealer')) return `Dealer is over with ${dealer}`;
    if (total === dealer) return `Both ${total}${outcome === 'push' ? '' : ', and ties lose'}`;
    return `${total} ${outcome === 'win' ? 'beats' : 'loses to'} ${dealer}`;
  },

  result(settlement, seat) {
    const { total } = settlement.results[seat] as SeatResult;
    const ending = endingAgainstTarget(settlement, seat);
    if (ending) return ending === 'bust' ? `Bust with ${total}` : `A perfect ${total}`;
    if (settlement.over.includes('dealer')) return `${total} wins`;
    return goldDukeWording.reason(settlement, seat);
  },

  dealerVerdict({ results, dealer, over }) {
    if (over.includes('dealer')) return 'Dealer busts';
    return `Dealer ${over.length < results.length ? 'stands with' : 'has'} ${dealer}`;
  },

  ending: endingAgainstTarget,
};
