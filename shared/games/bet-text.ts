/** A ramp, and the coach's word on a bet, for the window, the terminal and paper alike. */
import type { BetGrade } from '../advice.ts';
import type { Ramp } from '../coaching.ts';
import type { Range } from '../numbers.ts';
import { DOLLARS } from '../units.ts';
import type { Message } from '../words/message.ts';
import { msg, sentences, t } from '../words/say.ts';

/** At the lowest count that is played. */
export function firstBet({ steps, sitOutBelow }: Ramp, { lowest }: Range): number {
  return steps.findLast(({ count }) => count <= (sitOutBelow ?? -Infinity))?.bet ?? lowest;
}

/** Such as "from +2" and "$100", from the lowest count up. A step that changes nothing is left out. */
export function rampLines(ramp: Ramp, limits: Range): [string, string][] {
  const { steps, sitOutBelow } = ramp;
  const start = sitOutBelow ?? -Infinity;
  const changes = [
    ...(sitOutBelow === null ? [] : [{ count: -Infinity, bet: 0 }]),
    { count: start, bet: firstBet(ramp, limits) },
    ...steps.filter(({ count }) => count > start),
  ].filter(({ bet }, at, all) => bet !== all[at - 1]?.bet);
  const next = changes[1];
  const below = next ? t('coach.plan.below', { count: next.count }) : t('coach.plan.any');
  return changes.map(({ count, bet }, at) => [
    at === 0 ? below : t('coach.plan.from', { count }),
    t('coach.plan.bet', { bet }),
  ]);
}

/** The answer to "What should I bet?" */
export function explainCall({ call, advised }: BetGrade, hidesCount: boolean = false): Message {
  const { bet, count, by, isFresh } = call;
  return sentences(
    msg('coach.bet.order', { bet: advised }),
    msg('coach.bet.why', { by: hidesCount ? 'hidden' : by, count, shoe: isFresh ? 'fresh' : '' }),
    advised < bet && msg('coach.bet.notCovered', { bet }),
  );
}

export function explainBet(graded: BetGrade, hidesCount: boolean = false): Message {
  const { call, placed, seats, excess, gain, grade } = graded;
  if (excess === 0) return msg('coach.bet.followed', { placed });
  if (grade === 'best') return msg('coach.bet.near');
  const by = hidesCount ? 'hidden' : call.by;
  const toll = { effect: gain > 0 ? 'gain' : 'cost', sum: DOLLARS.cost(Math.abs(gain)) };
  // Too much is measured from the ramp's bet on each seat, and too little from one between them.
  const spread = seats < 2 ? 'one' : excess > 0 ? 'each' : 'shared';
  return sentences(
    msg('coach.bet.off', { placed, seats, spread, bet: call.bet, by, count: call.count }),
    excess > 0 ? msg('coach.bet.over', { ...toll, excess }) : msg('coach.bet.under', toll),
  );
}
