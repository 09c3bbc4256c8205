import type { RoundEvent } from '#shared/game.ts';
import { frameOf } from '#shared/games/registry.ts';
import type { RoundProgress } from '#shared/round.ts';
import { playSound } from '#renderer/kit/sound/sounds.ts';

/** The result is heard as the people at the table, taken together, would feel it. */
function soundResult(round: RoundProgress): void {
  const results = (frameOf(round).results ?? []).filter(
    ({ seat }) => !round.setup.seats[seat]?.computer,
  );
  const nets = results.map(({ net }) => net);
  const net = nets.reduce((sum, each) => sum + each, 0);
  if (nets.every((each) => each === 0)) return playSound('push');
  playSound('chips');
  if (results.some(({ ending }) => ending === 'perfect')) playSound('perfect');
  else playSound(net < 0 ? 'lose' : 'win');
}

export function soundEvent({ type }: RoundEvent, round: RoundProgress): void {
  if (type === 'card') playSound('card');
  if (type === 'shuffle') playSound('shuffle');
  if (type === 'reveal') playSound('flip');
  if (type === 'settled') soundResult(round);
}
