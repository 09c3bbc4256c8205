/** The bots that `--players` names, each in a process of its own. */
import { basename } from 'node:path';
import type { Answer, Rules } from '#shared/game.ts';
import { nameKey } from '#shared/names.ts';
import type { RoundView } from '#shared/round.ts';
import { engineOf } from '#engine/games/registry.ts';
import { BotProcess } from '#host/simulation/bot-process.ts';
import type { Bots, SeatedBot } from '#host/command.ts';
import { botAt } from '#host/table/bots.ts';
import { warn } from '../output.ts';
import type { PlayRequest } from './request.ts';

/** Loads them, and ends their processes once `work` is done. */
export async function usingBots(
  request: PlayRequest | null,
  patience: number,
  work: (bots: Bots) => Promise<void>,
): Promise<void> {
  const bots = new Map<string, SeatedBot>();
  const processes: BotProcess[] = [];
  try {
    for (const { name, bot: file } of request?.seats ?? []) {
      if (!request || !file) continue;
      const engine = engineOf(request.game);
      const { defaults, roles } = engine.rulebook;
      const rules = { ...defaults, ...request.rules } as Rules;
      const plan = { game: request.game, rules, players: [{ role: roles[0], bot: file }] };
      const child = new BotProcess(`The bot ${file} stopped`, { onSlow: warn });
      processes.push(child);
      const bets = await child.send<boolean>({ seat: plan, patience });
      const bet: SeatedBot['bet'] = (setup) =>
        child.send({ asked: { betView: engine.betView?.(setup) as object, limits: setup.limits } });
      bots.set(nameKey(name), {
        file: basename(file),
        answer: (position) => child.send<Answer>({ asked: { position } }),
        ...(bets && { bet }),
      });
    }
    await work(bots);
  } finally {
    for (const child of processes) child.close();
  }
}

/** A file is run only when it is named, and never because a saved round names it. */
export function warnOfStandIns({ setup }: RoundView, bots: Bots): void {
  for (const seat of setup.seats) {
    if (!seat.bot || botAt(bots, seat)) continue;
    warn(
      `${seat.name} was the bot ${seat.bot}. --players does not name it, so the ${seat.computer} computer plays in its place.`,
    );
  }
}
