/**
 * A round is a function of its setup, its randomness and its answers. To apply an answer, append it
 * and run the round again: live play, resuming, replay and verification are all this one path.
 */
import type { Answer, Carry, Position, RoundEvent } from '#shared/game.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Question, RoundProgress, RoundSeat, Setup } from '#shared/round.ts';
import { msg } from '#shared/words/say.ts';
import type { GameEngine } from './game.ts';
import type { Random, SetDeal } from './random.ts';
import { checkSeatCount } from './checks.ts';

/** An answer, with the question that it was given to. */
export interface Decision extends Question {
  answer: Answer;
  /** How many of the round's events had happened when the question was asked. */
  eventsBefore: number;
}

export interface PlayedRound {
  progress: RoundProgress;
  decisions: Decision[];
  /** What the round leaves for the next, or the setup's own while it is open. */
  carry: Carry;
}

/** Unwinds a round at its first question with no answer. It never leaves `playRound`. */
class Pause extends Error {
  constructor(readonly question: Question) {
    super('The round is waiting for an answer.');
  }
}

/** Computers' answers are recorded like anyone's, so a better computer never changes an old round. */
export function playRound(
  engine: GameEngine,
  setup: Setup,
  random: Random,
  answers: readonly Answer[],
  deal?: SetDeal,
  version: number = engine.version,
): PlayedRound {
  const progress: RoundProgress = { game: setup.game, setup, events: [], question: null };
  const played: PlayedRound = { progress, decisions: [], carry: setup.carry };

  const ask = (seat: number, position: Position): Answer => {
    const { bet: stake } = setup.seats[seat] as RoundSeat;
    const legal = engine.legalAnswers(position);
    const given = answers[played.decisions.length];
    if (given === undefined) throw new Pause({ seat, stake, position, legal });
    const answer = engine.checkAnswer(position, given);
    const eventsBefore = progress.events.length;
    played.decisions.push({ seat, stake, position, legal, answer, eventsBefore });
    return answer;
  };

  checkSeatCount(setup.game, engine.rulebook.seats, setup.seats.length);
  try {
    const emit = (event: RoundEvent): void => void progress.events.push(event);
    played.carry = engine.play(setup, { version, random, deal, ask, emit });
  } catch (error) {
    if (!(error instanceof Pause)) throw error;
    progress.question = error.question;
  }
  if (played.decisions.length < answers.length) {
    throw new Refusal(msg('table.answersLeftOver'));
  }
  return played;
}
