import { stringify } from 'csv-stringify/sync';
import { postingsOf, type Entry } from '../saves/entries.ts';
import { explainingFaults, streamToFile } from '../saves/files.ts';
import { describeGap } from '../saves/history-reader.ts';
import { readSnapshot } from '../saves/profile-reader.ts';

const COLUMNS = ['round', 'time', 'game', 'player', 'bet', 'outcome', 'net', 'bankroll'];
const ROWS_AT_A_TIME = 500;

type Row = (string | number | null)[];

export interface CsvOptions {
  /** Is told of damage that the export stepped over. */
  onWarning?: (sentence: string) => void;
  /** A spreadsheet needs the byte-order mark to read accents; a pipe is better without it. */
  bom?: boolean;
}

/** A row for each person in each round, and for each rebuy, under the player's present name. */
export async function* historyCsv(
  folder: string,
  { onWarning, bom = false }: CsvOptions = {},
): AsyncGenerator<string> {
  const { profile, trouble, history } = await readSnapshot(folder);
  if (trouble) onWarning?.(trouble);
  const names = new Map(profile.players.map(({ id, name }) => [id, name]));
  yield stringify([COLUMNS], { bom });
  const rows: Row[] = [];
  const flush = (): string =>
    stringify(rows.splice(0), { escape_formulas: true, quoted_match: /[;\t]/ });
  for await (const entry of history()) {
    if (entry.type === 'gap') onWarning?.(`${describeGap(entry)}.`);
    else rows.push(...rowsOf(entry, names));
    if (rows.length >= ROWS_AT_A_TIME) yield flush();
  }
  yield flush();
}

export function exportHistory(folder: string, file: string): Promise<void> {
  return explainingFaults(`Cannot write ${file}`, () =>
    streamToFile(file, historyCsv(folder, { bom: true })),
  );
}

function rowsOf(entry: Entry, names: Map<string, string>): Row[] {
  if (entry.type !== 'round' && entry.type !== 'rebuy') return [];
  const [round, game] = entry.type === 'round' ? [entry.round, entry.setup.game] : [null, null];
  return postingsOf(entry).map(({ playerId, name, result, net, bankroll }) => {
    const player = names.get(playerId) ?? name;
    return [
      round,
      entry.time,
      game,
      player,
      result?.bet ?? null,
      result?.outcome ?? 'rebuy',
      net,
      bankroll,
    ];
  });
}
