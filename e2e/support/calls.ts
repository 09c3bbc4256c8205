/** Plays through `window.goldduke`, for tests that are about what lies behind the page. */
import type { Page } from 'playwright';
import type { Bridge, CallName, Input, Result } from '#shared/bridge.ts';
import type { Game } from '#shared/game.ts';
import { openReply, type Reply } from '#shared/refusal.ts';
import type { RoomView } from '#shared/room.ts';

export function send(page: Page, name: CallName, input?: unknown): Promise<Reply<unknown>> {
  return page.evaluate(
    ([name, input]): Promise<Reply<unknown>> =>
      (window as unknown as { goldduke: Bridge }).goldduke[name](input as never),
    [name, input] as const,
  );
}

export async function call<Name extends CallName>(
  page: Page,
  name: Name,
  input?: Input<Name>,
): Promise<Result<Name>> {
  return openReply(await send(page, name, input)) as Result<Name>;
}

/** Sits down at a game's usual table and deals, which leaves the player with a question. */
export async function openRound(page: Page, game: Game): Promise<RoomView> {
  const { revision, usualSeatings } = await call(page, 'room');
  const seated = await call(page, 'openTable', { revision, seating: usualSeatings![game] });
  return call(page, 'deal', { revision: seated.revision, bets: [30] });
}

/** Takes every card or the first move offered, which all but always loses, to the round's end. */
export async function finishRound(page: Page): Promise<RoomView> {
  const room = await call(page, 'room');
  const question = room.table?.round?.question;
  if (!question) return room;
  const [first] = question.legal;
  const most = question.legal.includes(1) ? 1 : { dependent: 0, attack: 10 };
  const answer = typeof first === 'string' ? first : most;
  await call(page, 'answer', { revision: room.revision, seat: question.seat, answer });
  return finishRound(page);
}

/** Plays GoldDuke until the first player's bankroll is not what it was. */
export async function moveBankroll(page: Page): Promise<RoomView> {
  const before = await openRound(page, 'goldduke');
  const after = await finishRound(page);
  return after.players[0]?.bankroll === before.players[0]?.bankroll ? moveBankroll(page) : after;
}
