/** From an open round to the next question for a person, or to its settlement. */
import type { LeadRule, Pair } from '#shared/games.ts';
import type { Answer } from '#shared/position.ts';
import { Refusal } from '#shared/refusal.ts';
import type { SeatResult } from '#shared/round.ts';
import { matchWinner, nextLeader } from '#engine/twenty-one/rules.ts';
import type { Advisor } from '../advisor.ts';
import { cardsOf, recordedResultsOf, replay, type Replay } from '../replay.ts';
import type { Happening } from '../saves/entries.ts';
import type { Profile, StoredMatch } from '../saves/profile.ts';
import type { StoredRound } from '../saves/round-schema.ts';
import { findPlayer } from '../seats.ts';
import { hashOf } from '../seeds.ts';
import { tableOf } from './deal.ts';

/** The answer itself is checked by the engine, when the round is played. */
export function withAnswer({ openRound }: Profile, seat: number, answer: Answer): StoredRound {
  const question = openRound && replay(openRound).progress.question;
  if (!question) throw new Refusal('No round is in play. Deal first.');
  if (question.seat !== seat) {
    throw new Refusal(`It is the turn of ${openRound.setup.seats[question.seat]?.name}.`);
  }
  return { ...openRound, answers: [...openRound.answers, answer] };
}

/** Lets the computers move. Gives the round's record if that brings it to its end. */
export async function playOn(
  draft: Profile,
  round: StoredRound,
  advisor: Advisor,
): Promise<Happening | undefined> {
  for (;;) {
    const played = replay(round);
    const { question } = played.progress;
    if (!question) return settle(draft, round, played);
    const computer = round.setup.seats[question.seat]?.computer;
    if (!computer) {
      draft.openRound = round;
      return undefined;
    }
    round.answers.push(await advisor.move(computer, question.position));
  }
}

function settle(draft: Profile, round: StoredRound, { progress, setCards }: Replay): Happening {
  const table = tableOf(draft);
  const results = recordedResultsOf(progress);
  results.forEach(({ cash }, seat) => {
    const playerId = round.setup.seats[seat]?.playerId;
    if (playerId) findPlayer(draft, playerId).bankroll = cash;
    else table.computerCash[seat] = cash;
  });
  if (table.match && table.seating.game === 'twenty-one') {
    scoreRound(table.match, table.seating.lead, results);
  }
  table.lastRound = round;
  draft.openRound = null;
  draft.history.rounds = round.round;
  draft.setCards = setCards;
  return {
    type: 'round',
    ...round,
    seedHash: hashOf(round.seed),
    cards: cardsOf(progress),
    results,
  };
}

function scoreRound(match: StoredMatch, lead: LeadRule, results: SeatResult[]): void {
  const [first, second] = results as Pair<SeatResult>;
  if (first.outcome === 'push') match.draws++;
  else match.wins[first.outcome === 'win' ? 0 : 1]++;
  match.leader = nextLeader(match.leader, lead);
  match.winner = matchWinner(first.cash, second.cash);
}
