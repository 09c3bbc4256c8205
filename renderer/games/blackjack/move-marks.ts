import { DECLINING, TAKING } from '#renderer/learn/charts/use-chart.ts';
import type { BlackjackMove } from '#shared/games/blackjack/types.ts';

/** How a chart colours each move. */
export const MOVE_STYLES: Record<BlackjackMove, Record<string, string>> = {
  hit: TAKING,
  stand: DECLINING,
  double: { background: '#8fc3f5', color: 'var(--ink)' },
  split: { background: '#8fe3ab', color: 'var(--ink)' },
  surrender: { background: 'var(--lose-deep)', color: '#fff' },
};
