<script setup lang="ts">
import { GAME_NAMES } from '#renderer/words.ts';
import type { Visit } from '#shared/history.ts';
import NetAmount from '#renderer/kit/NetAmount.vue';
import { counted, formatTime } from '#renderer/kit/format.ts';

defineProps<{ visit: Visit }>();
</script>

<template>
  <h2>
    <span class="game">
      {{ visit.event ?? GAME_NAMES[visit.game] + (visit.tournament === null ? '' : ' tournament') }}
    </span>
    <NetAmount v-if="visit.tournament === null" class="net" :amount="visit.net" />
    <span class="when muted"
      >{{ formatTime(visit.start) }} · {{ counted(visit.rounds, 'round') }}</span
    >
  </h2>
</template>

<style scoped>
h2 {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: 1fr auto;
  padding: 0.45em 0.9em;
  border-bottom: 1px solid var(--line);
  background: var(--surface-sunk);
  font: 600 0.875em / 1.3 var(--text);
}

.game {
  color: var(--gold-light);
}

.net {
  grid-area: 1 / 2 / 3;
  align-self: center;
}

.when {
  grid-column: 1;
  font-size: 0.84em;
  font-weight: 400;
}
</style>
