import { GOLDDUKE_RULES } from '#shared/games/goldduke/rules.ts';
import { TIE_RULES } from '#shared/games/goldduke/types.ts';
import { namesOf } from '#renderer/rules/words.ts';

export const TIE_NAMES = namesOf(TIE_RULES, GOLDDUKE_RULES.rules.ties.option);
