/** A trip's plan in words, for the window and the terminal alike. */
import { describeChance, rounded, type Range } from '#shared/numbers.ts';
import type { Message } from '#shared/words/message.ts';
import { msg, sentences } from '#shared/words/say.ts';
import { topBet } from './best-ramp.ts';
import type { Outcomes, RampRow, Trip } from './trip.ts';

export interface Verdict {
  wins: boolean;
  headline: Message;
  detail: Message;
  /** Why the figures are not to be leant on. */
  caution: Message | null;
}

/** A gain within so many standard errors of nothing may be a loss. */
const SURE = 2;
/** In largest bets. With less, single rounds decide, and the formulas are for many. */
const SMALL_BANKROLL = 10;
const LONGEST_ODDS = 1e6;

/** No more figures than a plan deserves. */
function roughly(amount: number, figures: number = 2): number {
  return rounded(Number(amount.toPrecision(figures)), 2);
}

function describeRuin({ riskOfRuin: risk, bankroll }: Trip): Message {
  const tenths = Math.round(risk * 10);
  if (tenths > 3) return msg('blackjack.plan.ruin.likely', { tenths, bankroll });
  if (risk < 1 / LONGEST_ODDS) return msg('blackjack.plan.ruin.remote', { bankroll });
  return msg('blackjack.plan.ruin.unlikely', { odds: Math.round(roughly(1 / risk)), bankroll });
}

export function verdictOf(trip: Trip, limits: Range): Verdict {
  const { counts, gainPerHour, stderrPerHour, spread } = trip;
  const largest = Math.max(...counts.map(({ bet }) => bet));
  if (largest === 0) {
    const [headline, detail] = [msg('blackjack.plan.idle'), msg('blackjack.plan.idle.why')];
    return { wins: false, headline, detail, caution: null };
  }
  const hourly = { gain: roughly(Math.abs(gainPerHour)), swing: roughly(trip.deviationPerHour) };
  const isUnsure = Math.abs(gainPerHour) < SURE * stderrPerHour || stderrPerHour === 0;
  const caution = isUnsure
    ? msg('blackjack.plan.unsure')
    : trip.bankroll < SMALL_BANKROLL * largest
      ? msg('blackjack.plan.smallBankroll', { bets: SMALL_BANKROLL })
      : null;
  if (gainPerHour > 0) {
    const headline = msg('blackjack.plan.wins', hourly);
    return { wins: true, headline, detail: describeRuin(trip), caution };
  }
  const isUncounted = counts.length === 1;
  const headline = isUnsure
    ? msg('blackjack.plan.noEdgeYet')
    : isUncounted
      ? msg('blackjack.plan.unbeatable')
      : spread === null
        ? msg('blackjack.plan.rampLoses')
        : msg('blackjack.plan.unbeatableWithin', { top: topBet(limits, spread) });
  const loss = msg('blackjack.plan.loses', hourly);
  const detail = isUncounted ? sentences(msg('blackjack.plan.nothingToCount'), loss) : loss;
  return { wins: false, headline, detail, caution };
}

export interface Figure {
  name: Message;
  value: Message;
  /** What it means, in a few words. */
  note: Message;
}

export function figuresOf(trip: Trip): Figure[] {
  const { n0, score, bankrollNeeded, hours, risk, roundsPerHour } = trip;
  const none = msg('blackjack.plan.none');
  return [
    {
      name: msg('blackjack.plan.n0'),
      value: n0 === null ? none : msg('common.count', { count: Math.round(roughly(n0, 3)) }),
      note:
        n0 === null
          ? msg('blackjack.plan.n0.never')
          : msg('blackjack.plan.n0.note', { hours: roughly(n0 / roundsPerHour) }),
    },
    {
      name: msg('blackjack.plan.score'),
      value: score === null ? none : msg('blackjack.plan.score.value', { score }),
      note: msg('blackjack.plan.score.note'),
    },
    {
      name: msg('blackjack.plan.tripRisk'),
      // It may be too small to write, but it is never nothing while a bet is made.
      value: describeChance(trip.averageBet && Math.max(trip.tripRisk, 1 / LONGEST_ODDS), 1, true),
      note: msg('blackjack.plan.tripRisk.note', { hours }),
    },
    {
      name: msg('blackjack.plan.needed'),
      value:
        bankrollNeeded === null
          ? none
          : msg('common.dollars', { amount: Math.ceil(roughly(bankrollNeeded, 3)) }),
      note: msg('blackjack.plan.needed.note', { risk }),
    },
  ];
}

export function describeBand({ band }: Trip): Message {
  const { hours, low, median, high } = band.at(-1) as Outcomes;
  // To about a hundredth of the band's width.
  const unit = 10 ** Math.max(Math.floor(Math.log10(high - low)) - 2, 0);
  const whole = (sum: number): number => Math.round(sum / unit) * unit;
  const sums = { low: whole(low), median: whole(median), high: whole(high) };
  return msg('blackjack.plan.band.text', { hours, ...sums });
}

export function describePrecision({ rounds, stderrPerHour: stderr }: Trip): Message {
  return msg('blackjack.plan.precision', { rounds, stderr });
}

export function rowName({ count, covers }: RampRow): Message {
  return msg('blackjack.plan.row', { count, covers });
}
