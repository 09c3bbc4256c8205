import { playRound } from '#engine/testing/rounds.ts';
import { SeededRandom } from '#host/seeds.ts';
import { seedOf } from '#host/testing/profiles.ts';

/** Every stage of a round played by whim, from its first question to its settlement. */
export function stagesOf(setup, index) {
  const whim = new SeededRandom(seedOf(-index));
  const answers = [];
  const stages = [];
  for (;;) {
    const { progress } = playRound(setup, new SeededRandom(seedOf(index)), answers);
    stages.push(progress);
    if (!progress.question) return stages;
    const { legal } = progress.question;
    const opening = progress.question.position.step === 'opening';
    answers.push(
      opening
        ? { dependent: whim.below(3), attack: whim.below(4) }
        : legal[whim.below(legal.length)],
    );
  }
}

export const INDEXES = Array.from({ length: 60 }, (_, index) => index + 1);
