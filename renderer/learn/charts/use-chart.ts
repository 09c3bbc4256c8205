import { computed, reactive, ref, shallowRef, watch } from 'vue';
import { bridge } from '#renderer/bridge.ts';
import { usePlaying } from '#renderer/people/playing.ts';
import {
  cellAt,
  type ChartedCell,
  type ChartException,
  type House,
  type Place,
} from '#shared/chart.ts';
import type { Toll } from '#shared/drills.ts';
import type { Answer, Game } from '#shared/game.ts';
import type { Message } from '#shared/words/message.ts';
import { useReply } from '#renderer/kit/use-reply.ts';

/** How a chart writes and colours a move. */
export interface Mark {
  text: string;
  name: string;
  style: Record<string, string>;
}

export const TAKING = { background: 'var(--gold)', color: 'var(--ink)' };
export const DECLINING = { background: '#27503c', color: 'var(--ivory)' };

/** What only some games have to say of a cell. */
export interface CellWords {
  /** Where its move is not always allowed. */
  fallback?(cell: ChartedCell): string;
  /** An exception's cards, and how its best move compares with the chart's. */
  exception?(exception: ChartException, gain: Message): { hand: string; verdict: string };
}

export interface ChartState<G extends Game = Game> {
  readonly house: House<G>;
  /** None while they are worked out, since a chart for other rules would mislead. */
  readonly cells: ChartedCell<G>[];
  readonly problem: string | null;
  chosen: ChartedCell<G> | null;
  showsErrors: boolean;
  /** Null unless the person's errors are laid over the chart. */
  readonly errors: Map<Place, Toll> | null;
  markOf(answer: Answer<G>): Mark;
}

/** It holds from one chart to the next. */
const showsErrors = ref(false);

/** A chart's cells, the one that is chosen, and the person's errors in each. */
export function useChart<G extends Game>(
  houseOf: () => House<G>,
  markOf: (answer: Answer<G>) => Mark,
): ChartState<G> {
  const playing = usePlaying();
  const house = computed(houseOf);
  const asked = useReply(() => bridge.chart(house.value));
  const cells = computed(() => (asked.pending ? [] : (asked.value ?? [])));

  const chosen = shallowRef<ChartedCell | null>(null);
  watch(house, () => (chosen.value = null), { flush: 'sync' });

  const tolls = useReply(() =>
    showsErrors.value && playing.player
      ? bridge.chartErrors({ playerId: playing.player.id, house: house.value })
      : null,
  );
  const errors = computed(() => {
    if (!showsErrors.value || tolls.pending || !tolls.value) return null;
    const sums = new Map<Place, Toll>();
    for (const { place, times, cost } of tolls.value) {
      const cell = cellAt(cells.value, place);
      const before = (cell && sums.get(cell)) ?? { times: 0, cost: 0 };
      if (cell) sums.set(cell, { times: before.times + times, cost: before.cost + cost });
    }
    return sums;
  });
  const problem = computed(() => asked.problem ?? tolls.problem);

  return reactive({ house, cells, problem, chosen, showsErrors, errors, markOf }) as ChartState<G>;
}
