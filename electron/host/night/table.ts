/** A night's table. Its rounds move nothing themselves: their lines of the history do. */
import { NIGHT } from '#engine/games/registry.ts';
import { betForGoal, standingOf } from '#engine/night/run.ts';
import type { NightPhase } from '#shared/night.ts';
import { Refusal } from '#shared/refusal.ts';
import type { RoundSeat } from '#shared/round.ts';
import { msg } from '#shared/words/say.ts';
import type { StoredNight } from '../saves/night-schemas.ts';
import { nextRoundOf } from '../saves/nights.ts';
import type { Profile } from '../saves/profile.ts';
import { findPlayer } from '../saves/seats.ts';
import { checkBet, nearestBet, refuseIfBusy, type Table } from '../table/table.ts';

export function phaseOf({ openRound }: Profile, night: StoredNight): NightPhase {
  const { stage } = standingOf(NIGHT, night);
  return night.end?.outcome ?? (stage === 'playing' && !openRound ? 'betting' : stage);
}

export function nightTable(profile: Profile, night: StoredNight): Table {
  const { playerId } = night;
  const phase = phaseOf(profile, night);
  const standing = standingOf(NIGHT, night);
  const { setup, seed } = nextRoundOf(night, { name: findPlayer(profile, playerId).name, bet: 0 });
  const onFelt = (profile.openRound ?? night.lastRound)?.setup;
  // The round that ended a table stays in sight, under the rules and limits that it was played by.
  const { rules, limits, carry } = onFelt ?? setup;
  const next = { ...setup, rules, limits, carry };
  const own = setup.seats[0] as RoundSeat;
  const offered = nearestBet(setup, own.cash, betForGoal(night, standing));
  const bet = phase === 'betting' ? offered : (onFelt?.seats[0]?.bet ?? 0);
  const seating = { game: setup.game, rules, seats: [{ playerId, role: own.role }] };
  const table: Table = {
    ...{ felt: night, next, seed, shown: { seating, carry, seats: [{ ...own, bet }] } },
    ...{ winner: null, conceded: null, betsInTurn: false, hasLaterBettor: false },
    due: phase === 'betting' || phase === 'playing' ? [0] : [],

    place([bet, ...extra]) {
      refuseIfBusy(profile);
      if (phase === 'choosing') throw new Refusal(msg('night.run.chooseFirst'));
      if (phase !== 'betting') throw new Refusal(msg('night.run.isOver'));
      if (bet === undefined) throw new Refusal(msg('table.betMissing', { name: own.name }));
      if (extra.length > 0) throw new Refusal(msg('table.tooManyBets'));
      checkBet(table, 0, bet);
      return { ...setup, seats: [{ ...own, bet }] };
    },
  };
  return table;
}
