<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { askStrategy } from '#renderer/bridge.ts';
import { useReply } from '#renderer/kit/use-reply.ts';
import { DECLINING, TAKING, useChart } from '#renderer/learn/charts/use-chart.ts';
import { rulesInForce, useRoom } from '#renderer/room.ts';
import { cardMark, cardMarks } from '#shared/cards.ts';
import type { ChartedCell } from '#shared/chart.ts';
import type { Position } from '#shared/game.ts';
import type { GoldDukePosition } from '#shared/games/goldduke/types.ts';
import { TIE_NAMES } from './words.ts';
import SegmentedChoice from '#renderer/kit/SegmentedChoice.vue';
import ChartGrid from '#renderer/learn/charts/ChartGrid.vue';
import StrategyLayout from '#renderer/learn/charts/StrategyLayout.vue';
import WorthList from '#renderer/learn/charts/WorthList.vue';

const { figures } = useRoom().rulebook.games.goldduke;

const inForce = computed(() => rulesInForce('goldduke').ties);
const ties = ref(inForce.value);
watch(inForce, (rule) => (ties.value = rule));

const strategy = useReply(() => askStrategy('goldduke', { ties: ties.value }));
const chart = useChart<'goldduke'>(
  () => ({ game: 'goldduke', rules: { ties: ties.value }, roles: [null] }),
  (answer) =>
    answer
      ? { text: 'Hit', name: 'Hit', style: TAKING }
      : { text: 'Stand', name: 'Stand', style: DECLINING },
);

const rowName = (total: number): string =>
  total === chart.cells[0]?.row ? `${total} or less` : String(total);
const nameHand = (position: Position): string => cardMarks((position as GoldDukePosition).hand);
</script>

<template>
  <StrategyLayout
    v-model:shows-errors="chart.showsErrors"
    :chart="chart"
    :problem="strategy.problem"
    busting="The dealer busts"
    :name-hand="nameHand"
    @close="chart.chosen = null"
  >
    <section class="panel chart" aria-label="When to hit">
      <ChartGrid
        :chart="chart"
        :cells="chart.cells"
        title="Your total, against the dealer’s card"
        :row-name="rowName"
        :column-name="cardMark"
        @choose="chart.chosen = $event as ChartedCell<'goldduke'>"
      />
    </section>
    <template #rules>
      <SegmentedChoice
        v-model="ties"
        label="House rule"
        :options="TIE_NAMES"
        :note="
          ties === inForce ? 'This is the rule at your table.' : 'Your table plays the other rule.'
        "
      />
    </template>
    <template v-if="strategy.value" #aside>
      <WorthList
        :values="{
          'Perfect play': strategy.value.returns.perfect,
          'Following this chart': strategy.value.returns.chart,
          'Copying the dealer': strategy.value.returns.dealer,
        }"
      >
        The house keeps an edge however well you play. Perfect play also counts every card in sight,
        as the coach does.
      </WorthList>
      <section>
        <h2 class="eyebrow">Reading the chart</h2>
        <p class="small muted">
          Find your total on the left and the dealer’s card at the top. Jacks, queens and kings
          count as tens.
        </p>
        <p class="small muted">
          The dealer must draw until {{ figures.dealerDrawsTo + 1 }}, and often busts. So stand
          early against a low card. A high card more often makes a good hand, and you must take
          risks to beat it.
        </p>
      </section>
    </template>
  </StrategyLayout>
</template>

<style scoped>
.chart {
  --corner: 5.6em;
  --heading: 2.4em;
  --spacing: 0.24em;

  display: grid;
  flex: 1;
  padding: 0.8em 0.8em 0.7em 0.5em;
  font-size: 1.1em;
}
</style>
