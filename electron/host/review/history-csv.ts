import { stringify } from 'csv-stringify/sync';
import { sitsOut } from '#shared/round.ts';
import type { Message } from '#shared/words/message.ts';
import { msg } from '#shared/words/say.ts';
import { postingsOf, type Entry } from '../saves/entries.ts';
import { explainingFaults, replaceFile } from '../saves/disk.ts';
import { describeGap } from '../saves/history.ts';
import { readSnapshot } from '../saves/profile-reader.ts';

const COLUMNS = ['round', 'time', 'game', 'player', 'bet', 'outcome', 'net', 'bankroll'];
const ROWS_AT_A_TIME = 500;

type Row = (string | number | null)[];

export interface CsvOptions {
  /** Is told of damage that the export stepped over. */
  onWarning?: (warning: Message) => void;
  /** Adds the byte-order mark that a spreadsheet needs for accents, and a time that it can read. */
  forSpreadsheet?: boolean;
}

/** A row for each seat that a person played in a cash round, and for each rebuy, entry, refund, prize and finished night, under the player's present name. */
export async function* historyCsv(
  folder: string,
  { onWarning, forSpreadsheet = false }: CsvOptions = {},
): AsyncGenerator<string> {
  const { profile, trouble, history } = await readSnapshot(folder);
  if (trouble) onWarning?.(trouble);
  const names = new Map(profile.players.map(({ id, name }) => [id, name]));
  yield stringify([forSpreadsheet ? [...COLUMNS, 'local time'] : COLUMNS], { bom: forSpreadsheet });
  const rows: Row[] = [];
  const flush = (): string =>
    stringify(rows.splice(0), { escape_formulas: true, quoted_match: /[;\t]/ });
  for await (const entry of history(onWarning)) {
    if (entry.type === 'gap') onWarning?.(describeGap(entry));
    else {
      const extra = forSpreadsheet ? [localTime(entry.time)] : [];
      rows.push(...rowsOf(entry, names).map((row) => [...row, ...extra]));
    }
    if (rows.length >= ROWS_AT_A_TIME) yield flush();
  }
  yield flush();
}

/** Gives the damage that it stepped over. */
export async function exportHistory(folder: string, file: string): Promise<Message[]> {
  const warnings: Message[] = [];
  const csv = historyCsv(folder, {
    forSpreadsheet: true,
    onWarning: (text) => warnings.push(text),
  });
  await explainingFaults(msg('saves.cannotWrite', { file }), () => replaceFile(file, csv));
  return warnings;
}

/** "2026-12-25 14:03:59", which a spreadsheet of any language reads as a date. */
function localTime(utc: string): string {
  const time = new Date(utc);
  const shifted = new Date(time.getTime() - time.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 19).replace('T', ' ');
}

function rowsOf(entry: Entry, names: Map<string, string>): Row[] {
  if (entry.type === 'nightEnd') {
    const { time, game, playerId, name, outcome, bankroll } = entry;
    return [[null, time, game, names.get(playerId) ?? name, null, `night-${outcome}`, 0, bankroll]];
  }
  if (entry.type !== 'round' && !('net' in entry)) return [];
  const [round, game] = entry.type === 'round' ? [entry.round, entry.setup.game] : [null, null];
  const played = postingsOf(entry).filter(({ result }) => !result || !sitsOut(result));
  return played.map(({ playerId, name, result, net, bankroll }) => {
    const player = names.get(playerId) ?? name;
    return [
      round,
      entry.time,
      game,
      player,
      result?.bet ?? null,
      result?.outcome ?? entry.type,
      net,
      bankroll,
    ];
  });
}
