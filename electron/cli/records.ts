/** The commands that only read the profile. They take no lock, so they work beside an open window. */
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { formatDollars } from '#shared/numbers.ts';
import { Refusal } from '#shared/refusal.ts';
import { historyCsv } from '#host/review/history-csv.ts';
import { verifyHistory } from '#host/review/verify.ts';
import { historyMismatch } from '#host/saves/later-history.ts';
import { defaultFolder } from '#host/saves/layout.ts';
import { readSnapshot } from '#host/saves/profile-reader.ts';
import { columns, countOf, print, printable, printJson, warn, writeOutput } from './output.ts';

async function warnOfMismatch(folder: string): Promise<void> {
  const mismatch = await historyMismatch(folder);
  if (mismatch) warn(mismatch);
}

/** The usual folder is not there before the first game. Any other is a slip of the hand. */
function refuseIfMistyped(folder: string): void {
  if (folder !== defaultFolder() && !existsSync(folder))
    throw new Refusal(`There is no folder ${folder}.`);
}

async function checkFolder(folder: string): Promise<void> {
  await warnOfMismatch(folder);
  refuseIfMistyped(folder);
  if (!existsSync(folder)) warn(`There is no folder ${folder}.`);
}

export async function listPlayers(folder: string, json: boolean): Promise<void> {
  const { profile, trouble } = await readSnapshot(folder);
  refuseIfMistyped(folder);
  if (trouble) warn(trouble);
  await warnOfMismatch(folder);
  const players = profile.players.map(({ name, bankroll }) => ({ name, bankroll }));
  if (json) return printJson(players);
  if (players.length === 0) return warn(`There are no players in ${folder} yet.`);
  const rows = players.map(({ name, bankroll }) => [printable(name), formatDollars(bankroll)]);
  print(columns('lr', rows));
}

export async function printHistory(folder: string): Promise<void> {
  await checkFolder(folder);
  for await (const rows of historyCsv(folder, { onWarning: warn })) {
    if (!writeOutput(rows.replace(/[^\n]+/g, printable))) await once(process.stdout, 'drain');
  }
}

export async function verify(folder: string): Promise<void> {
  await checkFolder(folder);
  const { rounds, problems } = await verifyHistory(folder);
  const verified = `Verified ${countOf(rounds, 'round')}`;
  if (problems.length === 0) return print([`${verified}, and every bankroll adds up.`]);
  problems.forEach(warn);
  print([`${verified}, and found ${countOf(problems.length, 'problem')}.`]);
  process.exitCode = 1;
}
