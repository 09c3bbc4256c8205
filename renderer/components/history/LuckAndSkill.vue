<script setup lang="ts">
import { computed } from 'vue';
import { explainBreakdown } from '#shared/breakdown.ts';
import type { Overview } from '#shared/review.ts';
import WholeSums from '../base/WholeSums.vue';
import BreakdownBars from '../review/BreakdownBars.vue';

const props = defineProps<{ overview: Overview }>();

/** The sentence's first words stand out, and it runs on from them. */
const words = computed(() => explainBreakdown(props.overview.breakdown).split(/(?<=:)/));
</script>

<template>
  <section class="panel" aria-label="Luck and skill">
    <p class="muted">
      <strong>{{ words[0] }}</strong><WholeSums :text="words[1] ?? ''" />
    </p>
    <BreakdownBars :breakdown="overview.breakdown" />
  </section>
</template>

<style scoped>
section {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(14em, 1fr));
  align-items: center;
  gap: 1.5em;
  padding: 0.8em 1.1em;
}

p {
  font-size: 0.875em;
  text-wrap: pretty;
}

strong {
  margin-right: 0.1em;
  color: var(--ivory);
  font: 600 1.9em / 1.15 var(--display);
}
</style>
