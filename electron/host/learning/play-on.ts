/** Takes a set hand on from its question, through the same `playRound` as any table. */
import type { Staged } from '#engine/charts/chart.ts';
import { puzzleOf } from '#engine/charts/chart.ts';
import { engineOf } from '#engine/games/registry.ts';
import { SetDeal } from '#engine/random.ts';
import { playRound, type PlayedRound } from '#engine/round.ts';
import type { Answer } from '#shared/game.ts';
import { dealtIn } from '../replay.ts';
import { createRandom } from '../seeds.ts';
import type { AsyncCoach } from '../threads/coach.ts';

/** One round, as it stands after these answers. */
export type Play = (answers: readonly Answer[]) => PlayedRound;

/**
 * Every card that the question has not shown comes from the seed, the dealer's hidden one too. A
 * hidden card that would have ended the hand before its question is drawn again.
 */
export function seededPlay(staged: Staged, seed: string): Play {
  const { engine: version, setup, answers: earlier } = staged;
  const engine = engineOf(setup.game);
  const seen = dealtIn(puzzleOf(engine, staged));
  for (let draw = 0; ; draw++) {
    const play: Play = (answers) =>
      playRound(
        engine,
        setup,
        createRandom(`${seed} ${draw}`),
        answers,
        new SetDeal(seen),
        version,
      );
    const isAsked = (given: number): boolean => !!play(earlier.slice(0, given)).progress.question;
    if ([...earlier.keys(), earlier.length].every(isAsked)) return play;
  }
}

/** The computers answer, until a person must or the round is over. */
export async function playOn(
  play: Play,
  answers: readonly Answer[],
  coach: Pick<AsyncCoach, 'move'>,
): Promise<PlayedRound> {
  const played = play(answers);
  const { question, setup } = played.progress;
  const computer = question && setup.seats[question.seat]?.computer;
  if (!computer) return played;
  return playOn(play, [...answers, await coach.move(computer, question.position)], coach);
}

export function answersIn({ decisions }: PlayedRound): Answer[] {
  return decisions.map(({ answer }) => answer);
}
