<script setup lang="ts">
/** For the seats that have less than the bet. */
import { formatDollars } from '#shared/numbers.ts';
import type { SeatView } from '#shared/table.ts';
import PlayerName from '../base/PlayerName.vue';

defineProps<{ seats: SeatView[]; bet: number }>();
</script>

<template>
  <div class="warning" role="alert">
    <p v-for="({ name, cash }, index) in seats" :key="index">
      <PlayerName :name="name" /> would end on <b>{{ formatDollars(cash - bet) }}</b> by losing.
    </p>
  </div>
</template>

<style scoped>
.warning {
  justify-self: stretch;
  margin-left: 1.2em;
  padding: 0.45em 0.7em;
  border: 1px solid var(--gold-dark);
  border-radius: var(--radius);
  background: #2f2710;
  color: var(--gold-light);
  font-size: 0.78em;
  line-height: 1.3;
}

.player-name {
  max-width: 5.5em;
}
</style>
