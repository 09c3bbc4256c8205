/** Other people's players. A bot sees a position in points, and each of its answers is checked. */
import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import { POINT } from '#shared/numbers.ts';
import type { Answer, DuelPosition, GoldDukePosition } from '#shared/position.ts';
import { messageOf, Refusal } from '#shared/refusal.ts';
import { checkCardAnswer, checkOpening } from '#engine/answers.ts';

/** What a GoldDuke bot is given. */
export type GoldDukeBotView = Pick<GoldDukePosition, 'total' | 'hand' | 'up' | 'seen'>;

/** What a Twenty-One bot is given. Unlike a position's, its totals are in points. */
export interface DuelBotView extends Pick<DuelPosition, 'step' | 'mode' | 'me' | 'opponent'> {
  total: number;
  against: number | null;
}

type Bot = (view: object) => unknown;

export class BotFault extends Error {}

export async function loadGoldDukeBot(
  file: string,
): Promise<(position: GoldDukePosition) => number> {
  const bot = await importBot(file);
  return (position) => consult(bot, file, () => goldDukeView(position), checkCardAnswer);
}

export async function loadDuelBot(file: string): Promise<(position: DuelPosition) => Answer> {
  const bot = await importBot(file);
  return (position) => {
    const check = position.step === 'opening' ? checkOpening : checkCardAnswer;
    return consult<Answer>(bot, file, () => duelView(position), check);
  };
}

function goldDukeView({ total, hand, up, seen }: GoldDukePosition): GoldDukeBotView {
  return { total, hand: hand.slice(), up, seen: seen.slice() };
}

function duelView({ step, mode, me, opponent, total, against }: DuelPosition): DuelBotView {
  const target = against === null ? null : against / POINT;
  return { step, mode, me, opponent, total: total / POINT, against: target };
}

async function importBot(file: string): Promise<Bot> {
  if (!existsSync(file)) throw new Refusal(`The bot file ${file} does not exist.`);
  const module = (await import(pathToFileURL(file).href).catch((error: unknown) => {
    throw new Refusal(`The bot ${file} cannot be loaded: ${messageOf(error)}`);
  })) as { default?: unknown };
  if (typeof module.default !== 'function') {
    throw new Refusal(`The bot ${file} needs a function as its default export.`);
  }
  return module.default as Bot;
}

/** The view is made afresh for a fault's report, since the bot may have changed its own. */
function consult<Legal>(
  bot: Bot,
  file: string,
  view: () => object,
  check: (answer: unknown) => Legal,
): Legal {
  const fault = (deed: string): BotFault =>
    new BotFault(`given ${JSON.stringify(view())}, ${file} ${deed}`);
  let answer: unknown;
  try {
    answer = bot(view());
  } catch (error) {
    throw fault(`threw ${error instanceof Error ? String(error) : brief(error)}`);
  }
  try {
    return check(answer);
  } catch (error) {
    throw fault(`returned ${explain(answer, messageOf(error))}`);
  }
}

function explain(answer: unknown, rule: string): string {
  if (answer === undefined) return `undefined: is a return missing? ${rule}`;
  if (!(answer instanceof Promise)) return `${brief(answer)}. ${rule}`;
  // Its rejection would otherwise end the thread before the fault is reported.
  answer.catch(() => undefined);
  return 'a promise. A bot answers at once, so it cannot be async.';
}

function brief(value: unknown): string {
  return inspect(value, {
    breakLength: Infinity,
    depth: 1,
    maxArrayLength: 8,
    maxStringLength: 80,
  });
}
