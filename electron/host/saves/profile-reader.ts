/** Finds the profile that counts: the later of its two copies, or else one rebuilt from the history. */
import type { ZodType } from 'zod';
import * as schema from '#shared/schemas.ts';
import { isJson, makeOut, MISSING, newerSaves, parseAnyCase, readCopy } from './copies.ts';
import type { Copy, Json } from './copies.ts';
import { explainingFaults } from './disk.ts';
import type { NewEntry } from './entries.ts';
import { readHistory, type HistoryItem } from './history.ts';
import { copiesOf, FORMAT_VERSION, PROFILE_FILE, savesIn, versionOf } from './layout.ts';
import { decodeProfile, upgradeProfile, type Profile } from './profile.ts';
import { recoverProfile } from './recovery.ts';

export interface Found {
  profile: Profile;
  /** What it was read from, in the present format. An older one's has the players' days too. */
  json: Json | null;
  source: 'own' | 'spare' | 'history';
  /** The file itself, as it is now. */
  own: Copy;
  /** The highest count of saves in a sound copy. */
  save: number;
  /** Both copies are sound, of the present format and of one save. */
  isLevel: boolean;
  /** A line that a rebuilt profile owes the history. */
  due?: NewEntry;
}

type Candidate = Copy & { profile: Profile | null; upgraded: Json | null };

function candidateOf(copy: Copy): Candidate {
  if (!copy.json) return { ...copy, profile: null, upgraded: null };
  const upgraded = upgradeProfile(copy.json);
  const decoded = decodeProfile(upgraded);
  if ('profile' in decoded) return { ...copy, profile: decoded.profile, upgraded };
  // No GoldDuke saves what it could not open, so this one knew a rule or an engine that we do not.
  if (decoded.isMisshapen && !copy.damage && isPresent(copy))
    throw newerSaves(`it ${decoded.damage}`);
  return { ...copy, profile: null, upgraded, damage: decoded.damage };
}

function isPresent({ json }: Copy): boolean {
  return versionOf(json) === FORMAT_VERSION;
}

/** A choice that was mistyped in an editor stays as the spare has it. */
function keepChoices(own: Json, spare: Json): void {
  const keep = (shape: Record<string, ZodType>, edited: unknown, saved: unknown): void => {
    if (!isJson(edited) || !isJson(saved)) return;
    for (const [name, each] of Object.entries(shape)) {
      if (!each.safeParse(edited[name]).success) edited[name] = saved[name];
    }
  };
  if (!isJson(own['settings'])) own['settings'] = {};
  keep(schema.settings.shape, own['settings'], spare['settings']);
  const [edited, saved] = [own['players'], spare['players']];
  if (!Array.isArray(edited) || !Array.isArray(saved)) return;
  const coaching = { coach: schema.coachMode, standard: schema.standard };
  edited.forEach((player, at) => keep(coaching, player, saved[at]));
}

/** It writes nothing. `remembered` is the profile as this process last had it. */
export async function findProfile(folder: string, remembered?: Profile): Promise<Found> {
  const [ownFile, spareFile] = copiesOf(folder, PROFILE_FILE);
  // The spare first: a writer replaces it last, so it cannot seem the later by a race.
  const spareCopy = await readCopy(spareFile, parseAnyCase);
  const ownCopy = await readCopy(ownFile, parseAnyCase);
  if (ownCopy.json && spareCopy.json && ownCopy.save === spareCopy.save) {
    keepChoices(ownCopy.json, spareCopy.json);
  }
  const [own, spare] = [candidateOf(ownCopy), candidateOf(spareCopy)];
  const sound = [own, spare].filter(({ damage }) => !damage);
  const linesOf = ({ profile }: Candidate): number => profile?.history.lines ?? 0;
  sound.sort((a, b) => linesOf(b) - linesOf(a) || b.save - a.save);
  const save = Math.max(0, ...sound.map((copy) => copy.save));
  const isLevel = sound.length === 2 && sound.every(isPresent) && own.save === spare.save;
  // With no checksum to go by, as after an edit that deleted the spare, a file is taken at its word.
  const best = sound[0] ?? [own, spare].find(({ profile }) => profile);
  const facts = { own, save, isLevel };
  if (best?.profile) {
    const source = best === own ? 'own' : 'spare';
    return { ...facts, profile: best.profile, json: best.upgraded, source };
  }
  if (remembered) return { ...facts, profile: { ...remembered }, json: null, source: 'spare' };
  const remains = makeOut(own, parseAnyCase) ?? makeOut(spare, parseAnyCase);
  const json = remains && upgradeProfile(remains);
  const damage = own.damage === MISSING && spare.damage === MISSING ? null : own.damage;
  return { ...facts, ...(await recoverProfile(folder, damage, json)), json, source: 'history' };
}

export function damageOf({ own }: Found): string {
  return own.damage ?? 'was older than the other saves';
}

export interface Snapshot {
  profile: Profile;
  /** What is wrong with `profile.json` now, if it could not be used. */
  trouble: string | null;
  /** The lines that this profile has committed. */
  history: (onTrouble?: (sentence: string) => void) => AsyncGenerator<HistoryItem>;
}

/** For whoever only reads: it takes no lock and writes nothing, even to a damaged folder. */
export function readSnapshot(folder: string): Promise<Snapshot> {
  return explainingFaults(`Cannot read the profile in ${folder}`, async () => {
    const saves = savesIn(folder);
    const found = await findProfile(saves);
    const { profile, source } = found;
    const troubles = {
      own: null,
      spare: standsIn(`${PROFILE_FILE} ${damageOf(found)}`),
      history: profile.notice,
    };
    const history: Snapshot['history'] = (onTrouble) =>
      readHistory(saves, profile.history.lines, (what) => onTrouble?.(standsIn(what)));
    return { profile, trouble: troubles[source], history };
  });
}

function standsIn(what: string): string {
  return `${what}, so its spare copy was read. Nothing is lost: open the window, or play, to mend it.`;
}
