/** What a player sees of a night: nothing of the offers, tricks or cards that are still to come. */
import { NIGHT } from '#engine/games/registry.ts';
import { bestOffer, carriedTo, favoursBefore, goalAt } from '#engine/night/run.ts';
import { lastingWorth, standingOf, tableAt } from '#engine/night/run.ts';
import type { NightsView, NightView } from '#shared/night.ts';
import type { StoredNight } from '../saves/night-schemas.ts';
import { nightsOf, openLevel, unfinishedNight } from '../saves/nights.ts';
import type { Profile } from '../saves/profile.ts';
import { phaseOf } from './table.ts';

export function viewNight(profile: Profile, night: StoredNight): NightView {
  const { id, playerId, terms, choices, nets, end } = night;
  const { game, level, code, isShared } = terms;
  const { table, chips, roundsLeft } = standingOf(NIGHT, night);
  const phase = phaseOf(profile, night);
  return {
    ...{ id, game, playerId, level, isShared, phase, table, chips, roundsLeft },
    code: end || isShared ? code : null,
    tables: terms.tables.map(({ gain, rounds, limits, tricks }, at) => ({
      ...{ gain, rounds, limits },
      goal: goalAt(night, at),
      carried: at <= table ? carriedTo(night, at) : 0,
      tricks: at <= table ? tricks : null,
      played: nets[at]?.length ?? 0,
    })),
    offers: phase === 'choosing' ? tableAt(night, table).offers : [],
    held: favoursBefore(night),
    choices: choices.map((choice, at) => ({
      ...choice,
      offers: choice.offers.map((offer) => ({ ...offer, lasting: lastingWorth(night, at, offer) })),
      best: bestOffer(night, at).favour,
    })),
    edge: choices.at(-1)?.edge ?? null,
    opened: end?.opened ?? null,
    isRecord: end?.isRecord ?? false,
  };
}

export function viewNights(profile: Profile, playerId: string): NightsView {
  const own = nightsOf(profile, playerId);
  const { levels, collection } = own;
  const night = unfinishedNight(profile, playerId);
  if (!night) return { levels, collection, open: openLevel(own), unfinished: null };
  const { table, chips } = standingOf(NIGHT, night);
  const unfinished = { level: night.terms.level, table, chips };
  return { levels, collection, open: openLevel(own), unfinished };
}
