/** Groups one player's rounds by sitting. */
import type { Visit } from '#shared/history.ts';
import { addMoney } from '#shared/numbers.ts';
import type { HistoryRow } from '#shared/review.ts';
import { sitsOut } from '#shared/round.ts';

const LONGEST_PAUSE_MS = 30 * 60_000;

export function visitsOf(rows: HistoryRow[]): Visit[] {
  return joinVisits(
    rows.flatMap((row) => {
      const { line, time, event } = row;
      const span = { from: line, to: line, start: time, end: time, ...(event && { event }) };
      if (row.type !== 'round')
        return row.sitting ? { ...span, ...row.sitting, rounds: 0, satOut: 0, net: 0 } : [];
      const counts = sitsOut(row) ? { rounds: 0, satOut: 1 } : { rounds: 1, satOut: 0 };
      return { ...span, game: row.game, tournament: row.tournament, ...counts, net: row.net };
    }),
  );
}

/** Oldest first. One that runs on from the one before becomes a part of it. */
export function joinVisits(visits: Visit[]): Visit[] {
  const joined: Visit[] = [];
  for (const visit of visits) {
    const last = joined.at(-1);
    if (!last || !runsOn(last, visit)) {
      joined.push({ ...visit });
      continue;
    }
    Object.assign(last, { to: visit.to, end: visit.end });
    last.rounds += visit.rounds;
    last.satOut += visit.satOut;
    last.net = addMoney(last.net, visit.net);
  }
  return joined;
}

function runsOn(last: Visit, next: Visit): boolean {
  if (last.game !== next.game || last.tournament !== next.tournament) return false;
  const pause = Math.abs(Date.parse(next.start) - Date.parse(last.end));
  return next.tournament !== null || pause <= LONGEST_PAUSE_MS;
}
