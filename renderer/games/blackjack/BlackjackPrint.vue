<script setup lang="ts">
/** The chart for printing, with the person's count, the indices that they are learning and their ramp. */
import { computed, ref } from 'vue';
import { useReply } from '#renderer/kit/use-reply.ts';
import type { ChartState } from '#renderer/learn/charts/use-chart.ts';
import { usePlaying } from '#renderer/people/playing.ts';
import type { Counting } from '#shared/coaching.ts';
import { rankedIndices, systemName, systemOf } from '#shared/games/blackjack/count-systems.ts';
import { blackjackSheet, inChartOrder } from '#shared/games/blackjack/sheet.ts';
import { planStanding } from '#shared/seating.ts';
import { t } from '#shared/words/say.ts';
import { askPart } from './ask.ts';
import ProblemNote from '#renderer/kit/ProblemNote.vue';
import ToggleSwitch from '#renderer/kit/ToggleSwitch.vue';
import PrintDialog from '#renderer/paper/PrintDialog.vue';

const { chart, counting, isCounter } = defineProps<{
  chart: ChartState<'blackjack'>;
  counting: Counting;
  /** Anyone else gets the chart alone, unless they ask. */
  isCounter: boolean;
}>();

const system = computed(() => systemOf(counting.system));
const withCount = ref(isCounter);

const asked = useReply(() =>
  withCount.value
    ? askPart({ part: 'indices', rules: chart.house.rules, system: system.value.id })
    : null,
);
const indices = computed(() =>
  asked.value && !asked.pending ? inChartOrder(rankedIndices(asked.value, counting.indices)) : null,
);
const playing = usePlaying();
const standing = computed(() => planStanding({ ...playing.player, counting }, chart.house));
const ramp = computed(() =>
  standing.value === 'holds' ? playing.player?.betPlan?.ramp : undefined,
);
const sheet = computed(() => {
  const { house, cells } = chart;
  if (!withCount.value) return blackjackSheet(house, cells);
  return (
    indices.value &&
    blackjackSheet(house, cells, { system: system.value, indices: indices.value, ramp: ramp.value })
  );
});
</script>

<template>
  <PrintDialog game="blackjack" :sheet="sheet">
    <ToggleSwitch
      v-model="withCount"
      :label="t('paper.blackjack.withCount')"
      :note="
        t('paper.blackjack.withCount.note', {
          system: systemName(system),
          indices: counting.indices ?? -1,
        })
      "
    />
    <p v-if="withCount && standing" class="small muted">
      {{ t('coach.plan.printed', { standing }) }}
    </p>
    <ProblemNote :message="asked.problem" />
  </PrintDialog>
</template>
