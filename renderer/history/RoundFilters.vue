<script setup lang="ts">
import { useReview } from './review.ts';
import SegmentedChoice from '#renderer/kit/SegmentedChoice.vue';
import ToggleSwitch from '#renderer/kit/ToggleSwitch.vue';

const OUTCOMES = { all: 'All', win: 'Wins', push: 'Pushes', lose: 'Losses' };
const ORDERS = { newest: 'Newest first', cost: 'Costliest first' };

const { choices } = useReview();
</script>

<template>
  <div class="filters">
    <SegmentedChoice v-model="choices.outcome" label="Outcome" hide-label :options="OUTCOMES" />
    <ToggleSwitch v-model="choices.mistakesOnly" class="mistakes" label="Mistakes" />
    <SegmentedChoice
      v-if="choices.mistakesOnly"
      v-model="choices.order"
      class="order"
      label="Order"
      hide-label
      :options="ORDERS"
    />
  </div>
</template>

<style scoped>
.filters {
  display: grid;
  grid-template-columns: 1fr auto;
  gap: 0.5em 0.9em;
  padding: 0.7em 0.9em;
  font-size: var(--small);
}

.order {
  grid-column: 1 / -1;
}

.filters .mistakes {
  gap: 0.6em;
  font-size: 0.92em;
}
</style>
