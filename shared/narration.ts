/** A round in sentences, for a screen reader and the replay's captions. */
import { cardName } from './cards.ts';
import { formatDollars, formatNet, formatPoints } from './numbers.ts';
import type {
  DuelEvent,
  DuelSetup,
  GoldDukeEvent,
  GoldDukeSetup,
  RoundProgress,
  RoundSetup,
  SettledEvent,
} from './round.ts';

export type Verdict = SettledEvent['results'][number];

/** "+$25", "−$25" or "bet returned". */
export function describePayout({ outcome, net }: Verdict): string {
  return outcome === 'push' ? 'bet returned' : formatNet(net);
}

/** "22 beats 21: +$25" or "Both 22: bet returned". */
export function describeResult(result: Verdict): string {
  return `${result.reason}: ${describePayout(result)}`;
}

/** What to say for each event, in order. */
export function narrate(round: RoundProgress): string[] {
  return round.game === 'goldduke'
    ? round.events.map((event) => narrateGoldDuke(event, round.setup))
    : round.events.map((event) => narrateDuel(event, round.setup));
}

/** What the round waits for, or null once it is settled. */
export function narrateQuestion({ question, setup }: RoundProgress): string | null {
  if (!question) return null;
  const { position } = question;
  const name = nameOf(question.seat, setup);
  if (position.game === 'goldduke') {
    return `${name} has ${position.total} against the dealer’s ${position.up}. Hit or stand?`;
  }
  if (position.step === 'opening') return `${name}, how many dependent and attack cards?`;
  return `${name} has ${formatPoints(position.total)}. One more ${position.step} card?`;
}

function nameOf(seat: number | 'dealer', { seats }: RoundSetup): string {
  return seat === 'dealer' ? 'Dealer' : (seats[seat]?.name ?? '');
}

function narrateGoldDuke(event: GoldDukeEvent, setup: GoldDukeSetup): string {
  if (event.type === 'settled') return narrateResults(event, setup);
  if (event.type === 'reveal') {
    return `Dealer turns over the ${cardName(event.card)}, making ${event.total}.`;
  }
  const name = nameOf(event.seat, setup);
  if (event.type === 'turn') return `${name}’s turn.`;
  if (event.type === 'answer') return `${name} ${event.answer === 1 ? 'hits' : 'stands'}.`;
  if (!event.card) return `${name} takes a card face down.`;
  const over = event.over ? ', which is over' : '';
  return `${name} gets the ${cardName(event.card)}, making ${event.total}${over}.`;
}

function narrateDuel(event: DuelEvent, setup: DuelSetup): string {
  if (event.type === 'settled') return narrateResults(event, setup);
  const name = nameOf(event.seat, setup);
  switch (event.type) {
    case 'turn':
      return `${name} ${event.seat === setup.leader ? 'leads' : 'follows'}.`;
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
}

const OUTCOME_VERBS = { win: 'wins', push: 'draws', lose: 'loses' } as const;

function narrateResults({ results }: SettledEvent, setup: RoundSetup): string {
  return results
    .map((result, seat) => {
      const headline = `${nameOf(seat, setup)} ${OUTCOME_VERBS[result.outcome]}`;
      return `${headline}. ${describeResult(result)}. Bankroll ${formatDollars(result.cash)}.`;
    })
    .join(' ');
}
