import type { Game } from '#shared/game.ts';
import { frameOf } from '#shared/games/registry.ts';
import type { RoundProgress } from '#shared/round.ts';
import type { FeltProps } from '#renderer/games/game.ts';

/** What lies on a round's felt once `shown` events have landed, with the next `moving` in the air. */
export function feltOf(
  round: RoundProgress,
  shown: number,
  moving: number = 0,
): Pick<FeltProps<Game>, 'setup' | 'frame' | 'seats'> {
  const { setup } = round;
  const frame = frameOf(round, shown, moving);
  const seats = setup.seats.map((seat, index) => ({ ...seat, cash: frame.cash[index] ?? 0 }));
  return { setup, frame, seats };
}
