import { Flag } from '@lucide/vue';
import type { DrillTopic } from '#renderer/games/game.ts';
import { LAST_HANDS } from '#shared/last-hands.ts';
import { msg } from '#shared/words/say.ts';
import LastHandDrill from './LastHandDrill.vue';

/** For each game whose tournaments are played for chips. */
export const LAST_HANDS_DRILL: DrillTopic = {
  id: LAST_HANDS,
  name: msg('learn.last.drill.name'),
  note: msg('learn.last.drill.note'),
  icon: Flag,
  Page: LastHandDrill,
};
