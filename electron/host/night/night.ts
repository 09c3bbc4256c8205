/** A night from its beginning to its last line. */
import { NIGHT } from '#engine/games/registry.ts';
import { favoursBefore, standingOf, tableAt } from '#engine/night/run.ts';
import { dealNight, type NightTerms } from '#engine/night/terms.ts';
import { Refusal } from '#shared/refusal.ts';
import { msg } from '#shared/words/say.ts';
import type { Commands } from '../command.ts';
import type { NewEntry } from '../saves/entries.ts';
import type { StoredNight } from '../saves/night-schemas.ts';
import { currentNight, endingOf, nightsOf, openLevel } from '../saves/nights.ts';
import { unfinishedNight, unfinishedNights } from '../saves/nights.ts';
import type { Profile } from '../saves/profile.ts';
import { findPlayer } from '../saves/seats.ts';
import { hashOf, SeededRandom } from '../seeds.ts';
import { refuseIfBusy } from '../table/table.ts';
import { freshCode, readCode } from './code.ts';
import { edgeWith, valueOffers } from './offers.ts';
import { phaseOf } from './table.ts';

export const nightCommands = {
  startNight(draft, { playerId, level, code }) {
    refuseIfBusy(draft);
    const { name, bankroll } = findPlayer(draft, playerId);
    const terms = code === undefined ? ownTerms(draft, playerId, level) : termsOf(code, true);
    if (unfinishedNight(draft, playerId)) throw new Refusal(msg('night.run.unfinished', { name }));
    draft.tournament = null;
    return { type: 'night', playerId, name, bankroll, terms };
  },

  async chooseFavour(draft, { favour: taken }, coach) {
    const night = lastNight(draft);
    if (phaseOf(draft, night) !== 'choosing') throw new Refusal(msg('night.run.noChoice'));
    const { offers, tricks } = tableAt(night, night.choices.length);
    if (!offers.includes(taken)) throw new Refusal(msg('night.run.notOffered'));
    const edge = await edgeWith(coach, [...favoursBefore(night), taken, ...tricks]);
    const choice = { taken, offers: await valueOffers(coach, night), edge };
    return { type: 'favour', night: night.id, ...about(draft, night), choice };
  },

  resumeNight(draft, { playerId }) {
    waitingNight(draft, playerId);
    if (draft.atNight === playerId) return;
    refuseIfBusy(draft);
    draft.tournament = null;
    draft.atNight = playerId;
  },

  giveUpNight(draft, { playerId }) {
    const night = waitingNight(draft, playerId);
    if (draft.atNight === playerId) refuseIfBusy(draft);
    return lastLineOf(draft, night);
  },

  leaveNight(draft) {
    if (draft.atNight !== null) refuseIfBusy(draft);
    draft.atNight = null;
  },
} satisfies Partial<Commands>;

function ownTerms(profile: Profile, playerId: string, wanted?: number): NightTerms {
  const open = openLevel(nightsOf(profile, playerId));
  const level = wanted ?? open;
  if (!NIGHT.levels[level - 1]) throw new Refusal(msg('night.run.noSuchLevel', { level }));
  if (level > open) throw new Refusal(msg('night.run.winFirst', { level: level - 1 }));
  return termsOf(freshCode(level), false);
}

function termsOf(typed: string, isShared: boolean): NightTerms {
  const { code, level } = readCode(typed);
  const plan = NIGHT.levels[level - 1];
  if (!plan) throw new Refusal(msg('night.run.noSuchLevel', { level }));
  const dealt = dealNight(NIGHT, plan, new SeededRandom(hashOf(code)));
  return { game: NIGHT.game, level, code, isShared, ...dealt };
}

export function endedNight(profile: Profile): StoredNight {
  const night = lastNight(profile);
  if (!night.end) throw new Refusal(msg('night.run.notOver'));
  return night;
}

/** The one at the table, which may be over. */
function lastNight(profile: Profile): StoredNight {
  const night = currentNight(profile);
  if (!night) throw new Refusal(msg('night.run.none'));
  return night;
}

function waitingNight(profile: Profile, playerId: string): StoredNight {
  const { name } = findPlayer(profile, playerId);
  const night = unfinishedNight(profile, playerId);
  if (!night) throw new Refusal(msg('night.run.noneOf', { name }));
  return night;
}

function about(
  profile: Profile,
  { playerId }: StoredNight,
): { playerId: string; name: string; bankroll: number } {
  const { name, bankroll } = findPlayer(profile, playerId);
  return { playerId, name, bankroll };
}

function lastLineOf(profile: Profile, night: StoredNight): NewEntry {
  return { ...endingOf(night), ...about(profile, night) };
}

/** The last line of a night that has been won or lost, if the history lacks one. */
export function dueNightLine(profile: Profile): NewEntry | undefined {
  const night = unfinishedNights(profile).find((each) =>
    ['won', 'lost'].includes(standingOf(NIGHT, each).stage),
  );
  return night && lastLineOf(profile, night);
}
