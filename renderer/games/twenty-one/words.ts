import { formatPoints } from '#shared/games/twenty-one/points.ts';
import { DUEL_RULES } from '#shared/games/twenty-one/rules.ts';
import { AGES, DUEL_STEPS, MODES } from '#shared/games/twenty-one/types.ts';
import type { Range } from '#shared/numbers.ts';
import { msg, t } from '#shared/words/say.ts';
import { namesOf } from '#renderer/rules/words.ts';

export const AGE_NAMES = namesOf(AGES, (age) => msg(`twenty-one.ageName.${age}`));
export const MODE_NAMES = namesOf(MODES, DUEL_RULES.rules.mode.option);
export const STEP_NAMES = namesOf(DUEL_STEPS, (step) => msg(`twenty-one.stepName.${step}`));

/** "1 to 15". */
export function formatSpan({ lowest, highest }: Range): string {
  return t('twenty-one.pointSpan', {
    lowest: formatPoints(lowest),
    highest: formatPoints(highest),
  });
}
