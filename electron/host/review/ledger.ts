import { engineOf } from '#engine/games/registry.ts';
import { DEFAULT_COACHING, type Measure, type Standard } from '#shared/coaching.ts';
import { Refusal } from '#shared/refusal.ts';
import { msg } from '#shared/words/say.ts';
import type { Entry, RoundEntry } from '../saves/entries.ts';
import { describeGap, readHistoryFile } from '../saves/history.ts';
import { fileNumberOf } from '../saves/layout.ts';
import type { StoredPlayer } from '../saves/profile.ts';

/** A save folder, how many lines of its history are committed, and its players as they are now. */
export interface Ledger {
  folder: string;
  lines: number;
  players: StoredPlayer[];
}

/** A removed player's rounds stay in the history, though nobody sees their grades. */
export function measureOf({ players }: Ledger, playerId: string): Measure {
  const { standard, counting } = players.find(({ id }) => id === playerId) ?? DEFAULT_COACHING;
  return { standard, counting };
}

/** A change of it reaches old rounds. A change of count does not, since each round holds its own. */
export function standardOf(ledger: Ledger, playerId: string): Standard {
  return measureOf(ledger, playerId).standard;
}

/** Always from the history, never from the cache, and under the players' present names. */
export async function readRound(
  { folder, lines, players }: Ledger,
  line: number,
): Promise<RoundEntry> {
  if (line < 1 || line > lines) throw new Refusal(msg('history.noLine', { line }));
  const entries = await readHistoryFile(folder, fileNumberOf(line));
  const entry = entries.find((entry) => entry.line === line);
  if (!entry) throw new Refusal(describeGap({ type: 'gap', from: line, to: line }));
  if (entry.type !== 'round') throw new Refusal(msg('history.notARound', { line }));
  for (const seat of entry.setup.seats) {
    seat.name = players.find(({ id }) => id === seat.playerId)?.name ?? seat.name;
  }
  return entry;
}

/** The lines from `first` to `last` that can be read. */
export async function readLines(
  { folder }: Pick<Ledger, 'folder'>,
  first: number,
  last: number,
): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (let file = fileNumberOf(first); file <= fileNumberOf(last); file++) {
    entries.push(...(await readHistoryFile(folder, file)));
  }
  return entries.filter(({ line }) => line >= first && line <= last);
}

/** Which round of its tournament or match it is. No record says, so the lines before it are counted. */
export async function ordinalOf(
  ledger: Ledger,
  { line, setup }: RoundEntry,
): Promise<number | null> {
  if (!setup.tournament) return null;
  const { id, entrants } = setup.tournament;
  const entries = await readLines(ledger, id + 1, line);
  if (entries.length !== line - id) return null;
  const rounds = entries.filter((entry) => entry.type === 'round');
  if (engineOf(setup.game).rulebook.tournament === 'chips') return rounds.length;
  const isOtherMatch = (round: RoundEntry): boolean =>
    !round.setup.tournament?.entrants.every((entrant) => entrants.includes(entrant));
  return rounds.length - 1 - rounds.findLastIndex(isOtherMatch);
}
