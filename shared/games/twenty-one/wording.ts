import { nameOf, type SeatResult } from '#shared/round.ts';
import type { MoveWords, Wording } from '#shared/wording.ts';
import { endingAgainstTarget } from '../endings.ts';
import { formatPoints } from './points.ts';
import type { DuelAnswer, DuelStep, Opening } from './types.ts';
import { why } from './why.ts';

function cardsOf({ dependent, attack }: Opening): string {
  if (dependent + attack === 0) return 'no cards';
  return `${dependent} dependent and ${attack} attack ${attack === 1 ? 'card' : 'cards'}`;
}

export function duelMove({ step }: { step: DuelStep }, answer: DuelAnswer): MoveWords {
  if (typeof answer !== 'number') {
    const [label, cards] = [
      `${answer.dependent} dependent, ${answer.attack} attack`,
      cardsOf(answer),
    ];
    return { label, key: null, order: `Ask for ${cards}`, doing: `asking for ${cards}` };
  }
  if (answer === 0) {
    return { label: 'No card', key: 'S', order: `Take no ${step} card`, doing: 'declining' };
  }
  const label = step === 'attack' ? 'Take an attack card' : 'Take a dependent card';
  return { label, key: 'H', order: label, doing: 'taking the card' };
}

export const duelWording: Wording<'twenty-one'> = {
  name: 'Twenty-One',
  formatTotal: formatPoints,
  move: duelMove,
  why,

  situation({ step, total, against }) {
    const own = step === 'opening' ? '' : `on ${formatPoints(total)}`;
    return against === null ? own : `${own} against ${formatPoints(against)}`.trim();
  },

  ask({ step, total }, name) {
    if (step === 'opening') return `${name}, how many dependent and attack cards?`;
    return `${name} has ${formatPoints(total)}. One more ${step} card?`;
  },

  narrate(event, setup) {
    const name = nameOf(event.seat, setup);
    switch (event.type) {
      case 'turn':
        return `${name} ${event.seat === setup.carry.leader ? 'leads' : 'follows'}.`;
      case 'answer': {
        const { answer, step } = event;
        return typeof answer === 'number'
          ? `${name} ${answer === 1 ? 'takes' : 'declines'} one more ${step} card.`
          : `${name} asks for ${answer.dependent} dependent and ${answer.attack} attack.`;
      }
      case 'card': {
        const card = event.kind === 'attack' ? 'Attack card, plus' : 'Dependent card, minus';
        return `${card} ${formatPoints(event.value)}, making ${formatPoints(event.sums.total)}.`;
      }
      case 'turn-end': {
        const over = event.sums.over ? ', and is disqualified' : '';
        return `${name} ends on ${formatPoints(event.sums.total)}${over}.`;
      }
    }
  },

  reason({ results, target, over }, seat) {
    const { total, outcome } = results[seat] as SeatResult;
    const [own, limit] = [formatPoints(total), formatPoints(target)];
    const other = formatPoints((results[1 - seat] as SeatResult).total);
    if (outcome === 'push') return over.length > 0 ? `Both over ${limit}` : `Both ${own}`;
    if (over.includes(seat)) return `${own} is over ${limit}`;
    if (over.length > 0) return `Opponent is over with ${other}`;
    return `${own} ${outcome === 'win' ? 'beats' : 'loses to'} ${other}`;
  },

  result(settlement, seat) {
    const { results, over } = settlement;
    if (over.length === results.length) return 'Both bust';
    const own = formatPoints((results[seat] as SeatResult).total);
    const ending = endingAgainstTarget(settlement, seat);
    if (ending) return ending === 'bust' ? `Bust with ${own}` : `A perfect ${own}`;
    return over.length > 0 ? `${own} wins` : duelWording.reason(settlement, seat);
  },

  ending: endingAgainstTarget,
};
