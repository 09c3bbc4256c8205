/** `practice.json`. Unlike grades, it cannot be worked out again. */
import { join } from 'node:path';
import type * as z from 'zod';
import { Refusal } from '#shared/refusal.ts';
import { explainingFaults, keepAside, readUpTo, replaceFile } from './files.ts';
import { LARGEST_HISTORY_FILE, PRACTICE_FILE, versionOf } from './layout.ts';
import * as format1 from './format-1.ts';

const PRACTICE_VERSION = 1;
/** Past this, the positions that were practised longest ago are forgotten. */
const MOST_REMEMBERED = 20_000;

/**
 * `streak` is how many times running it has been solved. `lines` is the history's length at the last
 * answer: going wrong in a later round starts it again.
 */
export type Practised = z.infer<typeof format1.practice>['positions'][number];

/** The latest answered comes last. Only the holder of the profile may call it, since it mends. */
export function readPractice(
  folder: string,
): Promise<{ positions: Practised[]; notice: string | null }> {
  return explainingFaults(`Cannot read ${PRACTICE_FILE} in ${folder}`, async () => {
    const file = join(folder, PRACTICE_FILE);
    const bytes = await readUpTo(file, LARGEST_HISTORY_FILE);
    const positions = bytes ? parsePractice(bytes) : [];
    if (positions) return { positions, notice: null };
    const kept = await keepAside(file, bytes as Buffer);
    await writePractice(folder, []);
    const notice = `${PRACTICE_FILE} was damaged, so practice starts afresh. It is kept as ${kept}.`;
    return { positions: [], notice };
  });
}

export function writePractice(folder: string, positions: Practised[]): Promise<void> {
  const content = { version: PRACTICE_VERSION, positions: positions.slice(-MOST_REMEMBERED) };
  return explainingFaults(`Cannot save in ${folder}`, () =>
    replaceFile(join(folder, PRACTICE_FILE), `${JSON.stringify(content)}\n`),
  );
}

/** Null if it is damaged. */
function parsePractice(bytes: Buffer): Practised[] | null {
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return null;
  }
  if (versionOf(json) > PRACTICE_VERSION) {
    throw new Refusal(
      `${PRACTICE_FILE} comes from a newer GoldDuke. Update GoldDuke to go on practising. ` +
        'The file has not been touched.',
      'storage',
    );
  }
  return format1.practice.safeParse(json).data?.positions ?? null;
}
