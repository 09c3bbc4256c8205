/** Where a replay pauses, and what its turning points are called. */
import { describeAnswer } from '#shared/advice-text.ts';
import { isCostly } from '#shared/advice.ts';
import { cardName } from '#shared/cards.ts';
import { formatPoints } from '#shared/numbers.ts';
import type { CardsMoment, Moment, RoundReview } from '#shared/review.ts';
import type { DuelEvent, GoldDukeEvent, RoundProgress } from '#shared/round.ts';

const NO_BREAK = '\u00a0';

/** Counts of events shown. A change of turn goes with the card before it, and is no step itself. */
export function stopsOf({ events }: RoundProgress): number[] {
  return Array.from({ length: events.length + 1 }, (_, shown) => shown).filter(
    (shown) => !events[shown]?.type.startsWith('turn') || events[shown - 1]?.type === 'answer',
  );
}

/** A replay opens on the player's costliest mistake, or else on the result. */
export function firstStop({ round, review, seat }: RoundReview): number {
  const mistakes = (review?.moments ?? []).filter(
    (moment) => moment.type === 'decision' && moment.seat === seat && isCostly(moment.grade),
  );
  return mistakes.sort((a, b) => a.change - b.change)[0]?.shown ?? round?.events.length ?? 0;
}

/** A GoldDuke hand that goes over is lost there and then, whatever is dealt afterwards. */
export function stopFor(moment: Moment, round: RoundProgress): number {
  if (moment.type === 'decision') return moment.shown;
  const first = round.events[moment.from];
  const isLost = first && 'over' in first && first.over;
  return (isLost && stopsOf(round).find((stop) => stop > moment.from)) || moment.shown;
}

export function nameMoment(moment: Moment, round: RoundProgress, seat: number): string {
  if (moment.type === 'cards') return nameCards(moment, round, seat);
  const { position, answer } = moment;
  const said = describeAnswer(position, answer);
  if (position.game === 'goldduke') return `${said} on ${position.total}`;
  if (typeof answer !== 'number') return said.replace(/(?<=\d) /g, NO_BREAK);
  return `${answer ? 'Take' : 'No'} ${position.step} card`;
}

function nameCards({ from, shown }: CardsMoment, round: RoundProgress, seat: number): string {
  const events: (GoldDukeEvent | DuelEvent)[] = round.events.slice(from, shown);
  const cards = events.filter((event) => event.type === 'card');
  const last = cards.at(-1);
  if (last && 'sums' in last) return `Drawn to ${formatPoints(last.sums.total)}`;
  if (from === 0) return 'The deal';
  const [first] = events;
  if (first?.type === 'card' && first.seat === seat && 'card' in first && first.card) {
    const dealerMatters = shown === round.events.length && !first.over;
    return cardName(first.card) + (dealerMatters ? ', then the dealer' : '');
  }
  return cards.some((card) => card.seat !== 'dealer') ? 'The other hands' : 'The dealer’s hand';
}
