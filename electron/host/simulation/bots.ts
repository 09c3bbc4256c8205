/** Other people's players. A bot sees a position in points, and each of its answers is checked. */
import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import type { Answer, Game, Position } from '#shared/game.ts';
import { messageOf, Refusal } from '#shared/refusal.ts';
import { engineOf } from '#engine/games/registry.ts';
import { CALLS, RUNNING, type Pulse } from './bot-watch.ts';
import { placeOf, placeOfBadSyntax } from './error-place.ts';

type Bot = (view: object) => unknown;

export class BotFault extends Error {}

/** Is thrown in place of ending the thread, which would leave no word of who did it. */
export class BotExit extends Error {}

const withPlace = (text: string, place?: string): string => (place ? `${text} (${place})` : text);

function deedOf(error: unknown): string {
  if (!(error instanceof Error)) return `threw ${brief(error)}`;
  const deed = error instanceof BotExit ? error.message : `threw ${String(error)}`;
  return withPlace(deed, placeOf(error));
}

/** For an error from a timer or a promise. Its stack tells two bots apart, if it has one. */
export function strayFault(files: string[], error: unknown): Refusal {
  const stack = (error instanceof Error && error.stack) || '';
  const named = files.filter((file) => stack.includes(pathToFileURL(file).href));
  const who = (named.length > 0 ? named : files).join(' or ');
  return new Refusal(`Outside any answer, the bot ${who} ${deedOf(error)}`);
}

export async function loadBot(
  game: Game,
  file: string,
  seat: number,
  pulse: Pulse,
): Promise<(position: Position) => Answer> {
  const engine = engineOf(game);
  const enter = (): void => {
    pulse[RUNNING] = seat + 1;
    pulse[CALLS] = (pulse[CALLS] as number) + 1;
  };
  enter();
  const bot = await importBot(file);
  pulse[RUNNING] = 0;
  // The view is made afresh for the report, since the bot may have changed its own.
  const fault = (position: Position, deed: string): BotFault =>
    new BotFault(`given ${JSON.stringify(engine.botView(position))}, ${file} ${deed}`);
  return (position) => {
    let answer: unknown;
    enter();
    try {
      answer = bot(engine.botView(position));
    } catch (error) {
      throw fault(position, deedOf(error));
    } finally {
      pulse[RUNNING] = 0;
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
    const place = placeOf(error) ?? (error instanceof SyntaxError ? placeOfBadSyntax(file) : '');
    throw new Refusal(withPlace(`The bot ${file} cannot be loaded: ${messageOf(error)}`, place));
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

/** A thread's or a process's output may still be on its way, and a bot's log must not be cut off. */
export async function flushOutput(): Promise<void> {
  for (const stream of [process.stdout, process.stderr]) {
    if (stream.writableLength > 0) await new Promise((sent) => stream.write('', sent));
  }
}
