/** What can be drilled in each game, and how its scores are put. */
import { History, LayoutGrid, Sparkles } from '@lucide/vue';
import type { DrillTopic } from '#renderer/games/game.ts';
import { uiOf } from '#renderer/games/game.ts';
import type { Score } from '#shared/drills.ts';
import type { Game } from '#shared/game.ts';

const WHOLE_CHART: DrillTopic = {
  id: 'chart',
  name: 'The whole chart',
  note: 'Start here. Twelve hands, mostly where the right move changes.',
  icon: LayoutGrid,
};
const MISTAKES: DrillTopic = {
  id: 'mistakes',
  name: 'Your mistakes',
  note: 'Hands that you misplayed at the table, the costliest first.',
  icon: History,
};
const EXCEPTIONS: DrillTopic = {
  id: 'exceptions',
  name: 'Exceptions',
  note: 'Once you know the chart: hands whose exact cards may overrule it.',
  icon: Sparkles,
};
const ONE_CELL: DrillTopic = { id: 'cell', name: 'A cell and its neighbours', note: '' };

/** Under their headings. */
export function topicsOf(game: Game): Record<string, DrillTopic[]> {
  const { parts, hasExceptions, more } = uiOf(game).drills;
  return {
    'Learn the chart': [WHOLE_CHART, ...parts],
    'Sharpen up': hasExceptions ? [MISTAKES, EXCEPTIONS] : [MISTAKES],
    ...more,
  };
}

export function topicOf(game: Game, id: string): DrillTopic {
  const topics = Object.values(topicsOf(game)).flat();
  return topics.find((topic) => topic.id === id) ?? ONE_CELL;
}

/** "24.5 s" or "2 min 5 s". */
export function formatSeconds(seconds: number): string {
  if (seconds < 100) return `${seconds.toFixed(1)} s`;
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)} min ${whole % 60} s`;
}

/** A drill of one question is all about its time. */
export function formatScore({ right, outOf, seconds }: Score): string {
  return outOf === 1 ? formatSeconds(seconds) : `${right} of ${outOf}, ${formatSeconds(seconds)}`;
}
