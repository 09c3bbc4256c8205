/** Fills in the figures that a lesson's sentence names. */
import { formatChance } from '#shared/advice-text.ts';
import type { Chances, Choice } from '#shared/advice.ts';
import { formatDollars, formatNet } from '#shared/numbers.ts';
import { resultsOf, type RoundSeat } from '#shared/round.ts';
import type { Figure, Scene } from './lesson.ts';

async function choiceOf(scene: Scene, answer: string): Promise<Choice> {
  const { choices } = await scene.advice();
  return choices.find((choice) => String(choice.answer) === answer) as Choice;
}

const betOf = ({ round }: Scene): number => (round.setup.seats[0] as RoundSeat).bet;

const COMMON: Record<string, Figure> = {
  bet: (scene) => formatDollars(betOf(scene)),
  /** The size of the learner's win or loss. */
  net: ({ round }) => formatDollars(Math.abs(resultsOf(round)?.[0]?.net ?? NaN)),
  wins: async (scene, answer) =>
    formatChance(((await choiceOf(scene, answer)).chances as Chances).win),
  worth: async (scene, answer) =>
    formatNet((await choiceOf(scene, answer)).value * betOf(scene), 2),
};

export async function fill(sentence: string, scene: Scene): Promise<string> {
  const figures = { ...COMMON, ...scene.figures };
  // Every second piece is a figure.
  const pieces = sentence.split(/[{}]/).map(async (piece, index) => {
    if (index % 2 === 0) return piece;
    const [name = '', argument = ''] = piece.split(' ');
    return (figures[name] as Figure)(scene, argument);
  });
  return (await Promise.all(pieces)).join('');
}
