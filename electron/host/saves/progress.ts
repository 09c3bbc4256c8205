/**
 * What people learn without end: their days, their practice and their missed counts. It has files of its own, so that the
 * profile does not grow with use. Only the folder's writer may change them.
 */
import * as z from 'zod';
import { GRADES, type Hint } from '#shared/advice.ts';
import { STANDARDS } from '#shared/coaching.ts';
import { HANDS_A_DAY } from '#shared/daily.ts';
import type { MissedCount } from '#shared/drills.ts';
import * as schema from '#shared/schemas.ts';
import { changeRecord, isJson, pathsIn, readRecord, type Json } from './copies.ts';
import { dayFile, DAYS_FOLDER, isMonthFile, monthFile, PRACTICE_FILE } from './layout.ts';
import { count, script, soundEntries } from './schemas.ts';

const practised = z.object({
  playerId: schema.text,
  key: schema.text,
  streak: count,
  lines: count,
});

/**
 * `streak` is how many times running it has been solved. `lines` is the history's length at the last
 * answer: going wrong in a later round starts it again.
 */
export type Practised = z.infer<typeof practised>;

function positionsIn(content: Json | null): Practised[] {
  return Object.values(soundEntries(practised, content?.['positions']));
}

export async function readPractice(folder: string, playerId: string): Promise<Practised[]> {
  const positions = positionsIn(await readRecord(folder, PRACTICE_FILE));
  return positions.filter((each) => each.playerId === playerId);
}

export function savePractice(folder: string, latest: Practised): Promise<void> {
  const isOther = ({ playerId, key }: Practised): boolean =>
    playerId !== latest.playerId || key !== latest.key;
  return changeRecord(folder, PRACTICE_FILE, (content) => ({
    positions: [...positionsIn(content).filter(isOther), practised.parse(latest)],
    missedCounts: missesIn(content),
  }));
}

/** Of each person's, the latest so many are kept. */
const MOST_MISSES = 500;

const miss = z.object({
  playerId: schema.text,
  game: schema.game,
  time: z.iso.datetime(),
  round: count,
  line: count,
  system: schema.text.optional(),
  given: z.number(),
  right: z.number(),
}) satisfies z.ZodType<MissedCount>;

type Miss = z.infer<typeof miss>;

function missesIn(content: Json | null): Miss[] {
  return Object.values(soundEntries(miss, content?.['missedCounts']));
}

/** The oldest first. */
export async function readMisses(folder: string, playerId: string): Promise<MissedCount[]> {
  const misses = missesIn(await readRecord(folder, PRACTICE_FILE));
  return misses.filter((each) => each.playerId === playerId);
}

/** A person has one at most for a round, so an answer that is sent again counts once. */
export function saveMiss(folder: string, latest: Miss): Promise<void> {
  return changeRecord(folder, PRACTICE_FILE, (content) => {
    const misses = missesIn(content);
    const others = misses.filter(({ playerId }) => playerId !== latest.playerId);
    const own = misses.filter(
      ({ playerId, line }) => playerId === latest.playerId && line !== latest.line,
    );
    return {
      positions: positionsIn(content),
      missedCounts: [...others, ...[...own, miss.parse(latest)].slice(-MOST_MISSES)],
    };
  });
}

/** An answer to a hand of a day's deal. `choice` is its place among the hand's stored choices. */
export interface Mark {
  choice: number;
  isRight: boolean;
}

/** A person's marks on one day, such as "1+ 0- 23+". */
const markLine = z.string().regex(/^\d+[+-]( \d+[+-]){0,9}$/);

/** By date, and then by player. */
type Month = Record<string, Record<string, string>>;

function monthIn(content: Json | null): Month {
  const days = Object.entries(content?.['days'] ?? {});
  return Object.fromEntries(days.map(([date, lines]) => [date, soundEntries(markLine, lines)]));
}

function marksIn(line: string | undefined): Mark[] {
  return (line?.split(' ') ?? []).map((mark) => ({
    choice: Number.parseInt(mark),
    isRight: mark.endsWith('+'),
  }));
}

export async function readMarks(folder: string, playerId: string, date: string): Promise<Mark[]> {
  return (await readDayMarks(folder, date)).get(playerId) ?? [];
}

/** By player, for each who has begun the day. */
export async function readDayMarks(folder: string, date: string): Promise<Map<string, Mark[]>> {
  const lines = Object.entries(monthIn(await readRecord(folder, monthFile(date)))[date] ?? {});
  return new Map(lines.map(([playerId, line]) => [playerId, marksIn(line)]));
}

/** By date, for each day that the person has begun. */
export async function readAllMarks(folder: string, playerId: string): Promise<Map<string, Mark[]>> {
  const days = new Map<string, Mark[]>();
  for (const path of (await pathsIn(folder, DAYS_FOLDER)).filter(isMonthFile)) {
    for (const [date, lines] of Object.entries(monthIn(await readRecord(folder, path)))) {
      if (lines[playerId]) days.set(date, marksIn(lines[playerId]));
    }
  }
  return days;
}

interface TryLine {
  playerId: string;
  date: string;
  line: string;
}

/** An answer is never changed, so of two accounts of one try the longer is right. */
function saveTries(folder: string, path: string, tries: TryLine[]): Promise<void> {
  return changeRecord(folder, path, (content) => {
    const days = monthIn(content);
    for (const { playerId, date, line } of tries) {
      const day = (days[date] ??= {});
      if (marksIn(line).length > marksIn(day[playerId]).length)
        day[playerId] = markLine.parse(line);
    }
    return { days };
  });
}

export function saveMarks(
  folder: string,
  playerId: string,
  date: string,
  marks: Mark[],
): Promise<void> {
  const line = marks.map(({ choice, isRight }) => `${choice}${isRight ? '+' : '-'}`).join(' ');
  return saveTries(folder, monthFile(date), [{ playerId, date, line }]);
}

/** Format 2 kept each person's days in the profile. After a kill this can simply run again. */
export async function moveDaysOut(folder: string, profile: Json | null): Promise<void> {
  const months = new Map<string, TryLine[]>();
  for (const player of Object.values(profile?.['players'] ?? {}).filter(isJson)) {
    for (const [date, line] of Object.entries(soundEntries(markLine, player['days']))) {
      if (!schema.date.safeParse(date).success) continue;
      const tries = months.get(monthFile(date)) ?? [];
      months.set(monthFile(date), tries);
      tries.push({ playerId: String(player['id']), date, line });
    }
  }
  for (const [path, tries] of months) await saveTries(folder, path, tries);
}

const chance = z.number();
const choice = z.object({
  answer: schema.answer,
  value: z.number(),
  cost: z.number(),
  grade: z.enum(GRADES),
  chances: z.object({ win: chance, push: chance, lose: chance, over: chance }).optional(),
});

const hint = z.object({
  choices: z.array(choice),
  best: choice,
  advised: choice,
  standard: z.enum(STANDARDS),
  isEstimate: z.literal(true).optional(),
  chart: schema.answer.optional(),
  exception: z.object({ dealt: z.array(count), toCome: z.array(count) }).optional(),
  bust: chance.optional(),
  dealerBust: chance.optional(),
  trueCount: z.number().optional(),
}) satisfies z.ZodType<Hint>;

/** A round up to its question, and what the coach said of it on the day. */
const dayHand = script.safeExtend({ cards: z.array(schema.text.nullable()).readonly(), hint });
const day = z.object({ hands: z.array(dayHand).length(HANDS_A_DAY) });

export type DayHand = z.infer<typeof dayHand>;

/** Null until someone has answered one of them. */
export async function readHands(folder: string, date: string): Promise<DayHand[] | null> {
  return day.safeParse(await readRecord(folder, dayFile(date))).data?.hands ?? null;
}

export function saveHands(folder: string, date: string, hands: DayHand[]): Promise<void> {
  return changeRecord(folder, dayFile(date), () => z.encode(day, { hands }));
}
