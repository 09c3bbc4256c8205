<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { askStrategy } from '#renderer/bridge.ts';
import { useReply } from '#renderer/components/review/use-reply.ts';
import { rulesInForce, useRoom } from '#renderer/stores/room.ts';
import { TIE_NAMES } from './words.ts';
import SegmentedChoice from '#renderer/components/base/SegmentedChoice.vue';
import HitChart from './HitChart.vue';
import StrategyLayout from '#renderer/components/strategy/StrategyLayout.vue';
import WorthList from '#renderer/components/strategy/WorthList.vue';

const { figures } = useRoom().rulebook.games.goldduke;

const inForce = computed(() => rulesInForce('goldduke').ties);
const ties = ref(inForce.value);
watch(inForce, (rule) => (ties.value = rule));

const strategy = useReply(() => askStrategy('goldduke', { ties: ties.value }));
</script>

<template>
  <StrategyLayout :problem="strategy.problem" :pending="strategy.pending">
    <section class="panel chart" aria-label="When to hit">
      <HitChart v-if="strategy.value" :chart="strategy.value.chart" :ace="figures.ace" />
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
          The dealer must draw to {{ figures.dealerDrawsTo }}, and often goes over
          {{ figures.target }}. So stand early against a low card. A high card more often makes a
          good hand, and you must take risks to beat it.
        </p>
      </section>
    </template>
  </StrategyLayout>
</template>

<style scoped>
.chart {
  display: grid;
  flex: 1;
  padding: 1.1em 1em 0.9em 0.5em;
}
</style>
