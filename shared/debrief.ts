/** What a quiet coach says once a hand is over. */
import { capitalise, wordsFor } from './advice-text.ts';
import type { Grade } from './advice.ts';
import type { Standard } from './coaching.ts';
import type { Answer, Position } from './game.ts';
import { wordingOf } from './games/registry.ts';
import { DOLLARS, type Unit } from './units.ts';

/** A move that fell short of the standard. Its cost is in the round's unit. */
export interface Slip {
  position: Position;
  answer: Answer;
  advised: Answer;
  grade: Grade;
  cost: number;
}

/** One person's hand, in which they had a choice to make. */
export interface Debrief {
  playerId: string;
  round: number;
  /** Of the history. */
  line: number;
  standard: Standard;
  /** The costliest first. */
  slips: Slip[];
  /** A move met the standard where the exact cards called for another. */
  hadException: boolean;
}

export function explainDebrief(
  { standard, slips, hadException }: Debrief,
  unit: Unit = DOLLARS,
): string {
  const [worst, ...others] = slips;
  if (!worst) {
    const played = standard === 'perfect' ? 'Played perfectly' : `Played by the ${standard}`;
    return hadException ? `${played}, though this hand was an exception.` : `${played}.`;
  }
  const { position, answer, advised, cost } = worst;
  const doing = (move: Answer): string => capitalise(wordsFor(position, move).doing);
  const deed = `${doing(answer)} ${wordingOf(position.game).situation(position)}`.trim();
  const more = others.length > 0 ? ` (worst of ${slips.length})` : '';
  return `${deed} cost ${unit.cost(cost)}${more}. ${doing(advised)} was better.`;
}
