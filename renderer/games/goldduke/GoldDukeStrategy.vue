<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { askStrategy } from '#renderer/bridge.ts';
import { useReply } from '#renderer/kit/use-reply.ts';
import { DECLINING, TAKING, useChart, type CellWords } from '#renderer/learn/charts/use-chart.ts';
import { rulesInForce, useRoom } from '#renderer/room.ts';
import { cardMark, cardMarks } from '#shared/cards.ts';
import type { ChartedCell } from '#shared/chart.ts';
import type { GoldDukePosition } from '#shared/games/goldduke/types.ts';
import { goldDukeSheet } from '#shared/games/goldduke/sheet.ts';
import { t } from '#shared/words/say.ts';
import { TIE_NAMES } from './words.ts';
import SegmentedChoice from '#renderer/kit/SegmentedChoice.vue';
import ChartGrid from '#renderer/learn/charts/ChartGrid.vue';
import StrategyLayout from '#renderer/learn/charts/StrategyLayout.vue';
import WorthList from '#renderer/learn/charts/WorthList.vue';
import PrintDialog from '#renderer/paper/PrintDialog.vue';

const { figures } = useRoom().rulebook.games.goldduke;

const inForce = computed(() => rulesInForce('goldduke').ties);
const ties = ref(inForce.value);
watch(inForce, (rule) => (ties.value = rule));

const strategy = useReply(() => askStrategy('goldduke', { ties: ties.value }));
const chart = useChart<'goldduke'>(
  () => ({ game: 'goldduke', rules: { ties: ties.value }, roles: [null] }),
  (answer) => {
    const name = answer ? t('goldduke.chart.hit') : t('goldduke.chart.stand');
    return { text: name, name, style: answer ? TAKING : DECLINING };
  },
);

const rowName = (total: number): string =>
  total === chart.cells[0]?.row ? t('goldduke.chart.orLess', { total }) : String(total);
const words: CellWords = {
  exception: ({ position, best }, gain) => ({
    hand: cardMarks((position as GoldDukePosition).hand),
    verdict: best
      ? t('goldduke.chart.hitIsBetter', { gain })
      : t('goldduke.chart.standIsBetter', { gain }),
  }),
};
</script>

<template>
  <StrategyLayout
    v-model:shows-errors="chart.showsErrors"
    :chart="chart"
    :problem="strategy.problem"
    :busting="t('learn.chart.dealerBusts')"
    :words="words"
    @close="chart.chosen = null"
  >
    <section class="panel chart" :aria-label="t('goldduke.chart.label')">
      <ChartGrid
        :chart="chart"
        :cells="chart.cells"
        :title="t('goldduke.chart.title')"
        :row-name="rowName"
        :column-name="cardMark"
        @choose="chart.chosen = $event as ChartedCell<'goldduke'>"
      />
    </section>
    <template #paper="{ close }">
      <PrintDialog
        game="goldduke"
        :sheet="goldDukeSheet(chart.house, chart.cells, figures)"
        @close="close"
      />
    </template>
    <template #rules>
      <SegmentedChoice
        v-model="ties"
        :label="t('goldduke.chart.rule')"
        :options="TIE_NAMES"
        :note="ties === inForce ? t('goldduke.chart.ownRule') : t('goldduke.chart.otherRule')"
      />
    </template>
    <template v-if="strategy.value" #aside>
      <WorthList
        :values="[
          [t('learn.worth.perfect'), strategy.value.returns.perfect],
          [t('learn.worth.chart'), strategy.value.returns.chart],
          [t('learn.worth.dealer'), strategy.value.returns.dealer],
        ]"
      >
        {{ t('goldduke.chart.worth') }}
      </WorthList>
      <section>
        <h2 class="eyebrow">{{ t('learn.chart.reading') }}</h2>
        <p class="small muted">
          {{ t('goldduke.chart.reading') }}
        </p>
        <p class="small muted">
          {{ t('goldduke.chart.why', { total: figures.dealerDrawsTo + 1 }) }}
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
