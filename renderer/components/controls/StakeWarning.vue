<script setup lang="ts">
/** The duel's bet may be more than a player has. */
import { TriangleAlert } from '@lucide/vue';
import { computed } from 'vue';
import { formatDollars } from '../../../shared/numbers.ts';
import type { SeatView } from '../../../shared/table.ts';
import PlayerName from '../base/PlayerName.vue';

const props = defineProps<{ seats: SeatView[]; bet: number }>();
const short = computed(() => props.seats.filter(({ cash }) => cash < props.bet));
</script>

<template>
  <div v-if="short.length > 0" class="warning" role="alert">
    <TriangleAlert aria-hidden="true" />
    <div>
      <p v-for="({ name, cash }, index) in short" :key="index">
        <PlayerName :name="name" /> has {{ formatDollars(cash) }}, and would end on
        {{ formatDollars(cash - bet) }} by losing this bet.
      </p>
    </div>
  </div>
</template>

<style scoped>
.warning {
  display: flex;
  align-items: center;
  gap: 0.55em;
  padding: 0.55em 1.2em;
  border: 1px solid var(--gold-dark);
  border-radius: var(--radius);
  background: #2f2710;
  color: var(--gold-light);
  font-size: 0.9em;
}
</style>
