/** Drills, as the Learn screen sees them. Sums of money are in dollars. */
import type { Question, RoundProgress } from './round.ts';

/** A round that has stopped at the question to answer. */
export type Puzzle = RoundProgress & { question: Question };
