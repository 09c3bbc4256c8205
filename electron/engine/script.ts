import type { Answer, Position } from '#shared/position.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Question } from '#shared/round.ts';
import { MOST_CARDS } from './twenty-one/rules.ts';

/** An answer, with the question that it was given to. */
export interface Decision {
  seat: number;
  position: Position;
  answer: Answer;
  /** How many of the round's events had happened when the question was asked. */
  eventsBefore: number;
}

/** Unwinds a round at its first question with no answer. It never leaves `Script.perform`. */
class Pause extends Error {
  constructor(readonly question: Question) {
    super('The round is waiting for an answer.');
  }
}

/** Feeds a round its recorded answers, and keeps what happens. */
export class Script<Event> {
  readonly events: Event[] = [];
  readonly decisions: Decision[] = [];

  constructor(private readonly answers: readonly Answer[]) {}

  readonly record = (event: Event): void => {
    this.events.push(event);
  };

  ask(seat: number, position: Position): Answer {
    const answer = this.answers[this.decisions.length];
    if (answer === undefined) throw new Pause({ seat, position, offer: offerAt(position) });
    this.decisions.push({ seat, position, answer, eventsBefore: this.events.length });
    return answer;
  }

  /** Runs a round as far as the answers go, and gives its next question, or null if it ended. */
  perform(round: () => void): Question | null {
    try {
      round();
    } catch (error) {
      if (error instanceof Pause) return error.question;
      throw error;
    }
    if (this.decisions.length < this.answers.length) {
      throw new Refusal('The round ended with answers left over.');
    }
    return null;
  }
}

function offerAt(position: Position): Question['offer'] {
  const isOpening = position.game === 'twenty-one' && position.step === 'opening';
  return isOpening ? { type: 'opening', most: MOST_CARDS } : { type: 'card' };
}
