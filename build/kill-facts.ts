/** All that a save folder holds of people's doings, as small named facts that the kill test compares. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { StoredRound } from '#host/replay.ts';
import { PROFILE_FILE } from '#host/saves/layout.ts';
import { readSnapshot } from '#host/saves/profile-reader.ts';
import type { Profile } from '#host/saves/profile.ts';
import { readAllMarks, readHands, readPractice } from '#host/saves/progress.ts';

/** Play adds facts and takes none away. Only a streak or a score ever changes its value. */
export type Facts = Map<string, unknown>;

/** They are the same whether the round is open or settled. */
function addRound(facts: Facts, { round, setup, seed, answers }: StoredRound): void {
  facts.set(`round ${round}`, { setup, seed });
  answers.forEach((answer, at) => facts.set(`answer ${round} ${at}`, answer));
}

function addProfile(facts: Facts, profile: Profile): void {
  const { players, settings, honours, openRound, tournament } = profile;
  facts.set('settings', settings);
  for (const { id, name, badge, coach, standard, lessons = {}, scores = {} } of players) {
    facts.set(`player ${id}`, { name, badge, coach, standard });
    for (const [lesson, played] of Object.entries(lessons)) {
      for (let hand = 0; hand < played; hand++) facts.set(`lesson ${id} ${lesson} ${hand}`, true);
    }
    for (const [key, score] of Object.entries(scores)) facts.set(`score ${id} ${key}`, score);
    for (const event of honours[id]?.won ?? []) facts.set(`won ${id} ${event}`, true);
  }
  if (openRound) addRound(facts, openRound);
  if (tournament) facts.set(`tournament ${tournament.id}`, true);
}

async function addProgress(facts: Facts, folder: string, playerId: string): Promise<void> {
  for (const { key, streak } of await readPractice(folder, playerId)) {
    facts.set(`streak ${playerId} ${key}`, streak);
  }
  for (const [date, marks] of await readAllMarks(folder, playerId)) {
    marks.forEach((mark, hand) => facts.set(`mark ${playerId} ${date} ${hand}`, mark));
    const cards = (await readHands(folder, date))?.map((hand) => hand.cards);
    if (cards) facts.set(`hands ${date}`, cards);
  }
}

/** It writes nothing, so an old folder stays old. */
export async function factsIn(folder: string): Promise<Facts> {
  const facts: Facts = new Map();
  const { profile, history } = await readSnapshot(folder);
  addProfile(facts, profile);
  for (const { id } of profile.players) await addProgress(facts, folder, id);
  for await (const entry of history()) {
    if (entry.type === 'gap') continue;
    facts.set(`line ${entry.line}`, entry);
    if (entry.type === 'round') addRound(facts, entry);
    // A tournament must be under way, or have been played to its end.
    if (entry.type === 'prize' || entry.type === 'standings') {
      facts.set(`tournament ${entry.tournament}`, true);
    }
  }
  return facts;
}

/** Format 2 kept them in the profile. They are read here without the upgrade's help. */
export async function oldDaysIn(folder: string): Promise<Facts> {
  const facts: Facts = new Map();
  const { players } = JSON.parse(await readFile(join(folder, PROFILE_FILE), 'utf8')) as {
    players: { id: string; days?: Record<string, string> }[];
  };
  for (const { id, days = {} } of players) {
    for (const [date, line] of Object.entries(days)) {
      for (const [hand, text] of line.split(' ').entries()) {
        const mark = { choice: Number.parseInt(text), isRight: text.endsWith('+') };
        facts.set(`mark ${id} ${date} ${hand}`, mark);
      }
    }
  }
  return facts;
}
