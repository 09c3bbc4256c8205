/** A tournament's last round, set up with no tournament. The person bets last, and plays last. */
import type { Computer, Rules } from '#shared/game.ts';
import { freeName } from '#shared/names.ts';
import type { RoundProgress, RoundSeat, Setup } from '#shared/round.ts';
import type { Race } from '#shared/winning.ts';
import type { GameEngine } from '../game.ts';
import { LIMITS } from '../money.ts';
import type { Stack } from './lesson.ts';

/** The last of the `stacks` is the person's. Their rivals play by the chart. */
export function lastHandSetup(
  engine: GameEngine,
  rules: Rules,
  person: Pick<RoundSeat, 'name' | 'playerId'>,
  stacks: readonly Stack[],
): Setup {
  const [role] = engine.rulebook.roles;
  const rival = { playerId: null, computer: engine.standards.chart as Computer };
  const seats: RoundSeat[] = [];
  for (const stack of stacks) {
    const isRival = seats.length < stacks.length - 1;
    const sitter = isRival
      ? { ...rival, name: freeName([person, ...seats]) }
      : { ...person, computer: null };
    seats.push({ ...sitter, ...stack, role });
  }
  const carry = engine.open(rules);
  return { game: engine.id, rules, stakes: 'chips', limits: LIMITS, carry, seats };
}

/** Until it has events, the person has yet to bet. */
export function lastHandRace({ setup, events }: Pick<RoundProgress, 'setup' | 'events'>): Race {
  const { game, rules, limits, carry, seats } = setup;
  const isDealt = events.length > 0;
  const runners = seats.map(({ name, cash: chips, bet, computer: kind }, entrant) =>
    kind
      ? { name, chips, bet, computer: { kind, entrant, playsToWin: false } }
      : { name, chips, bet: isDealt ? bet : null },
  );
  const race = { game, rules, limits, roundsLeft: 1, runners };
  return isDealt ? { ...race, felt: { carry, events } } : race;
}
