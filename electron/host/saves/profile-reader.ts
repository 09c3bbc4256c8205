/** Finds the profile that counts: the later of its two copies, or else one rebuilt from the history. */
import type { ZodType } from 'zod';
import { Refusal } from '#shared/refusal.ts';
import * as schema from '#shared/schemas.ts';
import type { Message } from '#shared/words/message.ts';
import { msg, sentences } from '#shared/words/say.ts';
import { damageOf, isJson, isMissing, makeOut, readCopies } from './copies.ts';
import type { Copy, Json } from './copies.ts';
import { explainingFaults } from './disk.ts';
import type { NewEntry } from './entries.ts';
import { readHistory, type HistoryItem } from './history.ts';
import { FORMAT_VERSION, PROFILE_FILE, savesIn, versionOf } from './layout.ts';
import { noticeOf, type Profile } from './profile.ts';
import { decodeProfile, upgradeProfile } from './soundness.ts';
import { recoverProfile } from './recovery.ts';

export interface Found {
  profile: Profile;
  /** What it was read from, in the present format. An older one's has the players' days too. */
  json: Json | null;
  source: 'own' | 'spare' | 'history';
  own: Copy;
  spare: Copy;
  /** The highest count of saves in a sound copy. */
  save: number;
  /** Both copies are sound, of the present format and of one save. */
  isLevel: boolean;
  /** A line that a rebuilt profile owes the history. */
  due?: NewEntry;
}

const MENDING = msg('saves.howToMend');

type Candidate = Copy & { profile: Profile | null; upgraded: Json | null };

function candidateOf(copy: Copy): Candidate {
  if (!copy.json) return { ...copy, profile: null, upgraded: null };
  const upgraded = upgradeProfile(copy.json);
  const decoded = decodeProfile(upgraded, copy.file);
  if ('profile' in decoded) return { ...copy, profile: decoded.profile, upgraded };
  // No GoldDuke saves what it could not open, so this one knew a rule or an engine that we do not.
  if (decoded.isMisshapen && !copy.damage && isPresent(copy)) {
    throw new Refusal(msg('saves.newerRules'), 'storage');
  }
  return { ...copy, profile: null, upgraded, damage: decoded.damage };
}

function isPresent({ json }: Copy): boolean {
  return versionOf(json) === FORMAT_VERSION;
}

/**
 * Gives both copies of one save the choices that were edited into the file, and says whether there were
 * any. One that was mistyped stays as the spare has it.
 */
function shareChoices(own: Json, spare: Json): boolean {
  let wasEdited = false;
  const share = (shape: Record<string, ZodType>, edited: unknown, saved: unknown): void => {
    if (!isJson(edited) || !isJson(saved)) return;
    for (const [name, each] of Object.entries(shape)) {
      wasEdited ||= edited[name] !== saved[name];
      edited[name] = saved[name] = each.safeParse(edited[name]).data ?? saved[name];
    }
  };
  for (const json of [own, spare]) if (!isJson(json['settings'])) json['settings'] = {};
  share(schema.settings.shape, own['settings'], spare['settings']);
  const [edited, saved] = [own['players'], spare['players']];
  if (Array.isArray(edited) && Array.isArray(saved) && edited.length === saved.length) {
    const coaching = { coach: schema.coachMode, standard: schema.standard };
    edited.forEach((player, at) => share(coaching, player, saved[at]));
  }
  return wasEdited;
}

/** It has none of the spare's people, and one save cannot account for that. */
function isStranger(own: Candidate, spare: Candidate): boolean {
  const ids = new Set(own.profile?.players.map(({ id }) => id));
  const known = spare.profile?.players ?? [];
  return known.length > 0 && !known.some(({ id }) => ids.has(id)) && own.save !== spare.save + 1;
}

/** It writes nothing. `remembered` is the profile as this process last had it. */
export async function findProfile(folder: string, remembered?: Profile): Promise<Found> {
  const [ownCopy, spareCopy] = await readCopies(folder, PROFILE_FILE);
  const isOneSave = ownCopy.json && spareCopy.json && ownCopy.save === spareCopy.save;
  const wasEdited = isOneSave && shareChoices(ownCopy.json as Json, spareCopy.json as Json);
  const [own, spare] = [candidateOf(ownCopy), candidateOf(spareCopy)];
  if (!own.damage && !spare.damage && isStranger(own, spare)) {
    own.damage = msg('saves.damage.stranger', { file: own.file });
  }
  const sound = [own, spare].filter(({ damage }) => !damage);
  const linesOf = ({ profile }: Candidate): number => profile?.history.lines ?? 0;
  sound.sort((a, b) => linesOf(b) - linesOf(a) || b.save - a.save);
  const save = Math.max(0, ...sound.map((copy) => copy.save));
  const isLevel = sound.length === 2 && sound.every(isPresent) && !!isOneSave && !wasEdited;
  // With no checksum to go by, as after an edit that deleted the spare, a file is taken at its word.
  const best = sound[0] ?? [own, spare].find(({ profile }) => profile);
  const facts = { own, spare, save, isLevel };
  if (best?.profile) {
    const source = best === own ? 'own' : 'spare';
    return { ...facts, profile: best.profile, json: best.upgraded, source };
  }
  if (remembered)
    return {
      ...facts,
      profile: { ...remembered, notice: [...remembered.notice] },
      json: null,
      source: 'spare',
    };
  const remains = makeOut(own) ?? makeOut(spare);
  const json = remains && upgradeProfile(remains);
  const damage = isMissing(own) && isMissing(spare) ? null : own.damage;
  return { ...facts, ...(await recoverProfile(folder, damage, json)), json, source: 'history' };
}

/** An earlier GoldDuke has played on from files that were put back, and knew nothing of the spares. */
export function hasOutrunSpares({ source, own, spare }: Found): boolean {
  return source === 'own' && !isPresent(own) && isPresent(spare);
}

/** A writer replaces the spare a moment after the file, so one save behind is no fault. */
function spareTrouble({ own, spare }: Found): Message | null {
  const isLevel = !spare.damage && spare.save >= own.save - 1;
  return own.damage || !isPresent(own) || isLevel ? null : sentences(damageOf(spare), MENDING);
}

export interface Snapshot {
  profile: Profile;
  /** What is wrong with `profile.json` now, if it could not be used. */
  trouble: Message | null;
  spareTrouble: Message | null;
  /** The lines that this profile has committed. */
  history: (onTrouble?: (trouble: Message) => void) => AsyncGenerator<HistoryItem>;
}

/** For whoever only reads: it takes no lock and writes nothing, even to a damaged folder. */
export function readSnapshot(folder: string): Promise<Snapshot> {
  return explainingFaults(msg('saves.cannotReadProfile', { folder }), async () => {
    const saves = savesIn(folder);
    const found = await findProfile(saves);
    const { profile, source, own } = found;
    const troubles = { own: null, spare: standsIn(damageOf(own)), history: noticeOf(profile) };
    const history: Snapshot['history'] = (onTrouble) =>
      readHistory(saves, profile.history.lines, (damage) => onTrouble?.(standsIn(damage)));
    return { profile, trouble: troubles[source], spareTrouble: spareTrouble(found), history };
  });
}

function standsIn(damage: Message): Message {
  return sentences(damage, msg('saves.spareWasRead'), MENDING);
}
