/** A tournament for chips, as it is put to the coach. */
import type { RoundProgress } from '#shared/round.ts';
import type { Race, Runner } from '#shared/winning.ts';
import { entrantAt, nextSeated, type Contest } from './contest.ts';

/** Before the deal. Its runners are `nextSeated`, and `bets` are those that they have placed. */
export function raceOf(contest: Contest, event: string | null, bets: readonly number[] = []): Race {
  const { game, rules, limits, edition, length, played } = contest;
  const runners = nextSeated(contest).map((entrant, seat): Runner => {
    const { name, chips, last, computer: kind, playsToWin = false } = entrantAt(contest, entrant);
    const runner = { name, chips, last, bet: bets[seat] ?? null };
    return kind ? { ...runner, computer: { kind, entrant, playsToWin } } : runner;
  });
  const roundsLeft = Math.max(length - played, 1);
  return { game, rules, limits, event, edition, runners, roundsLeft };
}

/** Within a round that the contest has yet to score, after so many of its events. */
export function raceIn(
  contest: Contest,
  event: string | null,
  { setup, events }: Pick<RoundProgress, 'setup' | 'events'>,
  shown: number = events.length,
): Race {
  const bets = setup.seats.map(({ bet }) => bet);
  const felt = { carry: setup.carry, events: events.slice(0, shown) };
  return { ...raceOf(contest, event, bets), felt };
}
