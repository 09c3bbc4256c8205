import type { RoundEvent } from '#shared/game.ts';
import { resultsOf, type RoundProgress } from '#shared/round.ts';
import { playSound } from '../sound/sounds.ts';

/** The result is heard as the people at the table, taken together, would feel it. */
function soundResult(round: RoundProgress): void {
  const nets = (resultsOf(round) ?? [])
    .filter((_, seat) => !round.setup.seats[seat]?.computer)
    .map(({ net }) => net);
  const net = nets.reduce((sum, each) => sum + each, 0);
  if (nets.every((each) => each === 0)) return playSound('push');
  playSound('chips');
  playSound(net < 0 ? 'lose' : 'win');
}

export function soundEvent({ type }: RoundEvent, round: RoundProgress): void {
  if (type === 'card') playSound('card');
  if (type === 'shuffle') playSound('shuffle');
  if (type === 'reveal') playSound('flip');
  if (type === 'settled') soundResult(round);
}
