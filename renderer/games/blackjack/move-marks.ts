import { DECLINING, TAKING } from '#renderer/learn/charts/use-chart.ts';
import type { BlackjackMove } from '#shared/games/blackjack/types.ts';

/** How a chart writes and colours each move, as the printed cards do. */
export const MOVE_MARKS: Record<BlackjackMove, { letter: string; style: Record<string, string> }> =
  {
    hit: { letter: 'H', style: TAKING },
    stand: { letter: 'S', style: DECLINING },
    double: { letter: 'D', style: { background: '#8fc3f5', color: 'var(--ink)' } },
    split: { letter: 'P', style: { background: '#8fe3ab', color: 'var(--ink)' } },
    surrender: { letter: 'R', style: { background: 'var(--lose-deep)', color: '#fff' } },
  };
