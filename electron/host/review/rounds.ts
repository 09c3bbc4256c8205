/** Single rounds, always read afresh from the ledger and never from the cache. */
import { explainChoice } from '#shared/advice-text.ts';
import type { Choice } from '#shared/advice.ts';
import { sameAnswer } from '#shared/position.ts';
import { Refusal } from '#shared/refusal.ts';
import type { DecisionMoment, RoundReview } from '#shared/review.ts';
import type { RoundView } from '#shared/round.ts';
import type { Coach } from '#engine/coach.ts';
import { viewRound } from '../replay.ts';
import type { RoundEntry } from '../saves/entries.ts';
import { describeGap, readHistoryFile } from '../saves/history-reader.ts';
import { fileNumberOf } from '../saves/layout.ts';
import type { StoredPlayer } from '../saves/profile.ts';
import { gradeSeat, replayIfTrue } from './grade.ts';
import type { Ledger } from './shelf.ts';

/** Whose history is being looked at. `players` gives everyone's present name. */
export interface Subject extends Ledger {
  playerId: string;
  players: StoredPlayer[];
}

export async function readRound({ folder, lines }: Ledger, line: number): Promise<RoundEntry> {
  if (line < 1 || line > lines) throw new Refusal(`The history has no line ${line}.`);
  const entries = await readHistoryFile(folder, fileNumberOf(line));
  const entry = entries.find((entry) => entry.line === line);
  if (!entry) throw new Refusal(`${describeGap({ type: 'gap', from: line, to: line })}.`);
  if (entry.type !== 'round') throw new Refusal(`History line ${line} is not a round.`);
  return entry;
}

/** As `readRound`, under the players' present names. */
export async function readRoundOf(subject: Subject, line: number): Promise<RoundEntry> {
  const entry = await readRound(subject, line);
  for (const seat of entry.setup.seats) {
    seat.name = subject.players.find(({ id }) => id === seat.playerId)?.name ?? seat.name;
  }
  return entry;
}

export function reviewRound(coach: Coach, entry: RoundEntry, playerId: string): RoundReview {
  const seat = entry.setup.seats.findIndex((seat) => seat.playerId === playerId);
  if (seat < 0) throw new Refusal(`That player had no seat in round ${entry.round}.`);
  const { graded, review } = gradeSeat(coach, entry, replayIfTrue(entry), seat);
  const commentOn = ({ position, answer }: DecisionMoment): string => {
    const advice = coach.advise(position);
    const choice = advice.choices.find((choice) => sameAnswer(choice.answer, answer)) as Choice;
    return explainChoice(position, advice, choice, graded.row.bet);
  };
  return {
    row: graded.row,
    seat,
    seed: entry.seed,
    seedHash: entry.seedHash,
    round: viewIfPlayable(entry),
    review: review && {
      split: review.split,
      moments: review.moments.map((moment) =>
        moment.type === 'decision' ? { ...moment, comment: commentOn(moment) } : moment,
      ),
    },
  };
}

function viewIfPlayable(entry: RoundEntry): RoundView | null {
  try {
    return viewRound(entry);
  } catch {
    // Verifying the round tells the player why.
    return null;
  }
}
