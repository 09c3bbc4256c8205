/** The commands that only read the profile. They take no lock, so they work beside an open window. */
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { formatDollars } from '#shared/numbers.ts';
import { historyCsv } from '#host/review/history-csv.ts';
import { readSnapshot } from '#host/saves/profile-reader.ts';
import { verifyHistory } from '#host/review/verify.ts';
import { columns } from './columns.ts';
import { countOf } from './figures.ts';
import { print, printable, printJson, warn } from './output.ts';

/** Before the first game there is no folder, so it is no failure. But it may be a slip of the hand. */
function warnIfMissing(folder: string): void {
  if (!existsSync(folder)) warn(`There is no folder ${folder}.`);
}

export async function listPlayers(folder: string, json: boolean): Promise<void> {
  const { profile, trouble } = await readSnapshot(folder);
  if (trouble) warn(trouble);
  const players = profile.players.map(({ name, bankroll }) => ({ name, bankroll }));
  if (json) return printJson(players);
  if (players.length === 0) return warn(`There are no players in ${folder} yet.`);
  const rows = players.map(({ name, bankroll }) => [printable(name), formatDollars(bankroll)]);
  print(columns('lr', rows));
}

export async function printHistory(folder: string): Promise<void> {
  for await (const rows of historyCsv(folder, { onWarning: warn })) {
    if (!process.stdout.write(rows.replace(/[^\n]+/g, printable))) {
      await once(process.stdout, 'drain');
    }
  }
  warnIfMissing(folder);
}

export async function verify(folder: string): Promise<void> {
  const { rounds, problems } = await verifyHistory(folder);
  warnIfMissing(folder);
  if (problems.length === 0) {
    return print([`Verified ${countOf(rounds, 'round')}, and every bankroll adds up.`]);
  }
  problems.forEach(warn);
  process.exitCode = 1;
}
