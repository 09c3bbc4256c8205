<script setup lang="ts">
import { computed, type WritableComputedRef } from 'vue';
import { GAME_NAMES } from '#renderer/words.ts';
import type { HistoryFilter } from '#shared/review.ts';
import SegmentedChoice from '../base/SegmentedChoice.vue';
import ToggleSwitch from '../base/ToggleSwitch.vue';

const filter = defineModel<HistoryFilter>({ required: true });

const GAMES = { all: 'All games', ...GAME_NAMES };
const OUTCOMES = { all: 'All', win: 'Wins', push: 'Pushes', lose: 'Losses' };

function choiceOf<Name extends 'game' | 'outcome'>(
  name: Name,
): WritableComputedRef<NonNullable<HistoryFilter[Name]> | 'all'> {
  return computed({
    get: () => filter.value[name] ?? 'all',
    set: (value) => (filter.value = { ...filter.value, [name]: value === 'all' ? null : value }),
  });
}

const [game, outcome] = [choiceOf('game'), choiceOf('outcome')];
</script>

<template>
  <div class="filters">
    <SegmentedChoice v-model="game" class="games" label="Game" hide-label :options="GAMES" />
    <SegmentedChoice v-model="outcome" label="Outcome" hide-label :options="OUTCOMES" />
    <ToggleSwitch
      class="mistakes"
      label="Mistakes"
      :model-value="filter.mistakesOnly"
      @update:model-value="filter = { ...filter, mistakesOnly: $event }"
    />
  </div>
</template>

<style scoped>
.filters {
  display: grid;
  grid-template-columns: 1fr auto;
  gap: 0.5em 0.9em;
  padding: 0.9em;
  font-size: var(--small);
}

.games {
  grid-column: 1 / -1;
}

.filters .mistakes {
  gap: 0.6em;
  font-size: 0.92em;
}
</style>
