/** Scores are kept on the person's own record, so they go wherever that does. */
import type { Input } from '#shared/bridge.ts';
import { AT_THE_TABLE, scoreKey, type DrillResult, type Score } from '#shared/drills.ts';
import type { Casino } from '../room/casino.ts';

const NO_SCORE: Score = { right: 0, outOf: 0, seconds: 0 };

/** More right answers, then fewer wrong ones, then less time. None right is no one's best. */
function beats(score: Score, best: Score | null): boolean {
  if (score.right === 0 || !best) return score.right > 0;
  return (score.right - best.right || best.outOf - score.outOf || best.seconds - score.seconds) > 0;
}

export async function saveScore(
  casino: Casino,
  { playerId, game, topic, score }: Input<'saveScore'>,
): Promise<DrillResult> {
  const key = scoreKey(game, topic);
  let best: Score | null = null;
  await casino.noteProgress(playerId, (player) => {
    best = player.scores?.[key] ?? null;
    if (beats(score, best)) player.scores = { ...player.scores, [key]: score };
  });
  return { score, best, isRecord: beats(score, best) };
}

export async function tallyAnswer(
  casino: Casino,
  { playerId, game, isRight }: Input<'tallyAnswer'>,
): Promise<Score> {
  const key = scoreKey(game, AT_THE_TABLE);
  const { scores } = await casino.noteProgress(playerId, (player) => {
    const before = player.scores?.[key] ?? NO_SCORE;
    const tally = { ...before, right: before.right + Number(isRight), outOf: before.outOf + 1 };
    player.scores = { ...player.scores, [key]: tally };
  });
  return scores?.[key] as Score;
}
