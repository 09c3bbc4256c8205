<script setup lang="ts">
/** The parts of a result, as bars either side of nothing. The figures shown add up to it. */
import { computed } from 'vue';
import { PARTS, roundBreakdown, type Breakdown } from '#shared/breakdown.ts';
import { t } from '#shared/words/say.ts';
import NetAmount from '#renderer/kit/NetAmount.vue';

const props = defineProps<{
  breakdown: Breakdown;
  cents?: boolean;
  /** Its edge is mostly the favours'. */
  isNight?: boolean;
}>();

const parts = computed(() => {
  const rounded = roundBreakdown(props.breakdown, props.cents ? 2 : 0);
  const largest = Math.max(...PARTS.map((part) => Math.abs(rounded[part])), 0.01);
  return PARTS.filter(
    (part) => props.breakdown[part] !== 0 || part === 'errors' || part === 'luck',
  ).map((part) => ({ part, amount: rounded[part], reach: rounded[part] / largest }));
});
</script>

<template>
  <dl>
    <template v-for="{ part, amount, reach } in parts" :key="part">
      <dt>
        {{ t(isNight && part === 'edge' ? 'night.run.history.edge' : `history.part.${part}`) }}
      </dt>
      <dd>
        <span class="track" aria-hidden="true">
          <span class="bar" :class="{ taken: amount < 0 }" :style="{ scale: `${reach} 1` }"></span>
        </span>
        <NetAmount :amount="amount" :cents="cents" />
      </dd>
    </template>
  </dl>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: minmax(0, max-content) minmax(1em, 1fr) max-content;
  align-content: center;
  column-gap: 0.7em;
  font-size: var(--small);
  line-height: 1.6;
}

dt {
  align-self: center;
  color: var(--muted);
  line-height: 1.15;
}

dd {
  display: grid;
  grid-column: span 2;
  grid-template-columns: subgrid;
  text-align: right;
}

.track {
  display: grid;
  align-items: center;
  margin-left: 50%;
  border-left: 1px solid var(--line-strong);
}

.bar {
  height: 0.65em;
  background: #5cc583;
  transform-origin: left;
}

.taken {
  background: #d96a5d;
}
</style>
