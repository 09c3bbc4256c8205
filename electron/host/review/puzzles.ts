/** Sets a drill out as a round that has stopped at its question. */
import type { RoundView } from '#shared/round.ts';
import { MIN_BET } from '#engine/money.ts';
import { RULES_VERSION } from '#engine/round.ts';
import { replay, viewRound } from '../replay.ts';
import type { StoredPlayer } from '../saves/profile.ts';
import { freshSeed } from '../seeds.ts';
import type { Drill } from './drills.ts';
import { readRoundOf, type Subject } from './rounds.ts';

export async function setOut(subject: Subject, drill: Drill): Promise<RoundView> {
  if ('line' in drill) {
    const entry = await readRoundOf(subject, drill.line);
    const earlier = replay(entry).decisions.filter(
      (each) => each.eventsBefore < drill.eventsBefore,
    );
    return viewRound({ ...entry, answers: earlier.map(({ answer }) => answer) });
  }
  const { ties, hand, up } = drill.layout;
  const { playerId, players } = subject;
  const { name, bankroll } = players.find(({ id }) => id === playerId) as StoredPlayer;
  const seat = { name, playerId, computer: null, cash: Math.max(bankroll, MIN_BET), bet: MIN_BET };
  // The hidden card is never shown, so it need only be one that the deck still holds.
  const hidden = up;
  return viewRound({
    round: 0,
    rules: RULES_VERSION,
    setup: { game: 'goldduke', ties, seats: [seat] },
    seed: freshSeed(),
    answers: [],
    setCards: [...hand, hidden, up],
  });
}
