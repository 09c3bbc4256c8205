/** Other people's players. A bot sees a position in points, and each of its answers is checked. */
import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import type { Answer, Position } from '#shared/game.ts';
import { messageOf, Refusal } from '#shared/refusal.ts';
import type { GameEngine } from '#engine/game.ts';

type Bot = (view: object) => unknown;

export class BotFault extends Error {}

export async function loadBot(
  engine: GameEngine,
  file: string,
): Promise<(position: Position) => Answer> {
  const bot = await importBot(file);
  // The view is made afresh for the report, since the bot may have changed its own.
  const fault = (position: Position, deed: string): BotFault =>
    new BotFault(`given ${JSON.stringify(engine.botView(position))}, ${file} ${deed}`);
  return (position) => {
    let answer: unknown;
    try {
      answer = bot(engine.botView(position));
    } catch (error) {
      throw fault(position, `threw ${error instanceof Error ? String(error) : brief(error)}`);
    }
    try {
      return engine.checkAnswer(position, answer);
    } catch (error) {
      throw fault(position, `returned ${explain(answer, messageOf(error))}`);
    }
  };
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
