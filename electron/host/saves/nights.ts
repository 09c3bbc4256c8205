/**
 * People's nights and records are what the history's lines add up to. Playing, rebuilding a lost
 * profile and verifying all take each line through `followNight`.
 */
import { isDeepStrictEqual } from 'node:util';
import { engineOf, NIGHT } from '#engine/games/registry.ts';
import { favoursBefore, goalAt, rulesAt, standingOf, tableAt } from '#engine/night/run.ts';
import { ACQUAINTANCES, type Acquaintance, type NightRecords } from '#shared/night.ts';
import { addMoney } from '#shared/numbers.ts';
import type { RoundSeat, Setup } from '#shared/round.ts';
import type { StoredRound } from '../replay.ts';
import { hashOf } from '../seeds.ts';
import type { Entry, RoundEntry } from './entries.ts';
import type { StoredNight, StoredNights } from './night-schemas.ts';
import type { Profile } from './profile.ts';

export type Nights = Pick<Profile, 'nights' | 'atNight'>;

type Line<Type extends Entry['type']> = Extract<Entry, { type: Type }>;
type Ending = Omit<Line<'nightEnd'>, 'version' | 'line' | 'time' | 'name' | 'bankroll'>;

export function nightsOf({ nights }: Nights, playerId: string): StoredNights {
  return nights[playerId] ?? { levels: [], collection: {}, last: null };
}

/** The one that is at the table. It may be over. */
export function currentNight(state: Nights): StoredNight | null {
  return state.atNight === null ? null : nightsOf(state, state.atNight).last;
}

export function unfinishedNight(state: Nights, playerId: string): StoredNight | null {
  const { last } = nightsOf(state, playerId);
  return last?.end === null ? last : null;
}

export function unfinishedNights(state: Nights): StoredNight[] {
  return Object.keys(state.nights).flatMap((id) => unfinishedNight(state, id) ?? []);
}

/** The hardest level that these records open. */
export function openLevel({ levels }: NightRecords): number {
  return Math.min(levels.findLastIndex(({ won }) => won > 0) + 2, NIGHT.levels.length);
}

/** Every round has a full shoe and a seed of its own, so no bet or move changes a later round's cards. */
export function nextRoundOf(night: StoredNight, seat: Pick<RoundSeat, 'name' | 'bet'>): NextRound {
  const { id, playerId, terms } = night;
  const { table, chips, roundsLeft } = standingOf(NIGHT, night);
  const { limits } = tableAt(night, table);
  const [engine, rules] = [engineOf(terms.game), rulesAt(NIGHT, night, table)];
  const [role] = engine.rulebook.roles;
  const round = night.nets[table]?.length ?? 0;
  const need = roundsLeft === 1 && { need: addMoney(goalAt(night, table), -chips) };
  return {
    seed: hashOf(`${terms.code} ${table + 1} ${round + 1}`),
    setup: {
      ...{ game: terms.game, rules, stakes: 'chips', limits, carry: engine.open(rules) },
      seats: [{ ...seat, playerId, computer: null, role, cash: chips }],
      night: { id, level: terms.level, table, round, ...need },
    },
  };
}

type NextRound = Pick<StoredRound, 'setup' | 'seed'>;

/** Its name and count aside, which may have changed since. */
export function isNextRoundOf(night: StoredNight, { setup, seed, earlier }: StoredRound): boolean {
  const [seat] = setup.seats;
  if (!seat || earlier || standingOf(NIGHT, night).stage !== 'playing') return false;
  const uncounted = (it: Setup): Setup => ({
    ...it,
    seats: it.seats.map((each) => ({ ...each, counting: undefined })),
  });
  const due = nextRoundOf(night, { name: seat.name, bet: seat.bet });
  return seed === due.seed && isDeepStrictEqual(uncounted(setup), uncounted(due.setup));
}

/** What its last line says, were it to end now. That is all that the records need of it. */
export function endingOf(night: StoredNight): Ending {
  const { id, playerId, terms } = night;
  const { stage, table, chips } = standingOf(NIGHT, night);
  const { game, level, code, isShared } = terms;
  return {
    ...{ type: 'nightEnd', night: id, playerId, game, level, code, isShared, chips },
    outcome: stage === 'won' || stage === 'lost' ? stage : 'left',
    cleared: table + Number(stage === 'won'),
    favours: favoursBefore(night),
  };
}

/** Gives false for a line that its night so far cannot lead to. The records count it even so. */
export function followNight(state: Nights, entry: Entry): boolean {
  switch (entry.type) {
    case 'night':
      return begin(state, entry);
    case 'favour':
      return takeFavour(state, entry);
    case 'round':
      return takeRound(state, entry);
    case 'nightEnd':
      return end(state, entry);
    case 'tournament':
    case 'entry':
      state.atNight = null;
      return true;
    case 'removed':
      delete state.nights[entry.playerId];
      if (state.atNight === entry.playerId) state.atNight = null;
      return true;
    default:
      return true;
  }
}

/** Whose night a line belongs to, if anyone's. */
export function ownerOf(entry: Entry): string | null {
  if (entry.type === 'round') return (entry.setup.night && entry.setup.seats[0]?.playerId) ?? null;
  const isOfNight = entry.type === 'night' || entry.type === 'favour' || entry.type === 'nightEnd';
  return isOfNight ? entry.playerId : null;
}

/** For a night that has lost lines, and cannot go on. */
export function dropNight(state: Nights, playerId: string): void {
  if (state.nights[playerId]) state.nights[playerId].last = null;
  if (state.atNight === playerId) state.atNight = null;
}

function keptFor(state: Nights, playerId: string): StoredNights {
  return (state.nights[playerId] = nightsOf(state, playerId));
}

function begin(state: Nights, { line: id, playerId, terms }: Line<'night'>): boolean {
  // Only the night at the table is kept once it is over.
  for (const own of Object.values(state.nights)) if (own.last?.end) own.last = null;
  const fresh = { choices: [], nets: [], end: null, drafts: {}, lastRound: null };
  keptFor(state, playerId).last = { id, playerId, terms, ...fresh };
  acquaint(keptFor(state, playerId), terms.gifts, 'held');
  state.atNight = playerId;
  return true;
}

function takeFavour(state: Nights, { night: id, playerId, choice }: Line<'favour'>): boolean {
  const offered = choice.offers.map(({ favour }) => favour);
  acquaint(keptFor(state, playerId), offered, 'met');
  acquaint(keptFor(state, playerId), [choice.taken], 'held');
  const night = unfinishedNight(state, playerId);
  if (night?.id !== id) return false;
  const { stage, table } = standingOf(NIGHT, night);
  const isOffered =
    isDeepStrictEqual(offered, tableAt(night, table).offers) && offered.includes(choice.taken);
  if (stage !== 'choosing' || !isOffered) return false;
  night.choices.push(choice);
  night.nets.push([]);
  night.lastRound = null;
  state.atNight = playerId;
  return true;
}

function takeRound(state: Nights, entry: RoundEntry): boolean {
  const playerId = ownerOf(entry);
  state.atNight = playerId;
  if (playerId === null) return !entry.setup.night;
  const night = unfinishedNight(state, playerId);
  if (!night || !isNextRoundOf(night, entry)) return false;
  night.nets.at(-1)?.push(...entry.results.map(({ net }) => net));
  return true;
}

function end(state: Nights, entry: Line<'nightEnd'>): boolean {
  const own = keptFor(state, entry.playerId);
  const wasOpen = openLevel(own);
  const isRecord = !entry.isShared && record(own, entry);
  const night = unfinishedNight(state, entry.playerId);
  if (night?.id !== entry.night) return false;
  const opened = openLevel(own) > wasOpen ? openLevel(own) : null;
  night.end = { outcome: entry.outcome, opened, isRecord };
  return isDeepStrictEqual({ ...entry, ...endingOf(night) }, entry);
}

/** Says whether it betters an earlier night of its level. */
function record(own: NightRecords, ending: Ending): boolean {
  const { level, outcome, cleared, favours } = ending;
  while (own.levels.length < level) own.levels.push({ played: 0, won: 0, cleared: 0, chips: 0 });
  const before = own.levels[level - 1] as NightRecords['levels'][number];
  const chips = outcome === 'won' ? ending.chips : 0;
  own.levels[level - 1] = {
    played: before.played + 1,
    won: before.won + Number(outcome === 'won'),
    cleared: Math.max(before.cleared, cleared),
    chips: Math.max(before.chips, chips),
  };
  if (outcome === 'won') acquaint(own, favours, 'won');
  return before.played > 0 && (cleared > before.cleared || chips > before.chips);
}

function acquaint({ collection }: NightRecords, favours: string[], how: Acquaintance): void {
  for (const favour of favours) {
    const known = collection[favour];
    if (!known || ACQUAINTANCES.indexOf(known) < ACQUAINTANCES.indexOf(how)) {
      collection[favour] = how;
    }
  }
}
