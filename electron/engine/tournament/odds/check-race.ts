import { Refusal } from '#shared/refusal.ts';
import { ENTRANTS } from '#shared/tournament.ts';
import type { Race } from '#shared/winning.ts';
import { msg } from '#shared/words/say.ts';

const MOST_ROUNDS = 100;

/** Refuses what no tournament could come to. Once the cards are dealt, every bet has been placed. */
export function checkRace(race: Race, isDealt: boolean, mostStake: number): void {
  const { runners, roundsLeft: rounds, limits } = race;
  const { lowest } = limits;
  const count = runners.length;
  if (count < ENTRANTS.lowest || count > ENTRANTS.highest) {
    throw new Refusal(msg('winning.refusal.runners', { ...ENTRANTS, count }));
  }
  if (!Number.isInteger(rounds) || rounds < 1 || rounds > MOST_ROUNDS) {
    throw new Refusal(msg('winning.refusal.rounds', { most: MOST_ROUNDS, rounds: String(rounds) }));
  }
  for (const { name, chips, bet, total } of runners) {
    if (!Number.isFinite(chips) || chips < lowest) {
      throw new Refusal(msg('winning.refusal.chips', { name, lowest, chips: String(chips) }));
    }
    const hasPlayed = total !== undefined;
    if (hasPlayed && !isDealt) throw new Refusal(msg('winning.refusal.playedEarly', { name }));
    if (bet === null && isDealt) throw new Refusal(msg('winning.refusal.betMissing', { name }));
    // A finished hand may have been doubled.
    const highest = Math.min(limits.highest * (hasPlayed ? mostStake : 1), Math.floor(chips));
    if (bet === null || (Number.isInteger(bet) && bet >= lowest && bet <= highest)) continue;
    throw new Refusal(msg('winning.refusal.stake', { name, lowest, highest, bet: String(bet) }));
  }
}

export function checkTotal(total: number, lowest: number, highest: number): void {
  if (Number.isInteger(total) && total >= lowest && total <= highest) return;
  throw new Refusal(msg('winning.refusal.total', { lowest, highest, total: String(total) }));
}
