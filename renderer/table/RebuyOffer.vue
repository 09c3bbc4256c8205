<script setup lang="ts">
import { ref } from 'vue';
import { formatDollars } from '#shared/numbers.ts';
import type { SeatView } from '#shared/table.ts';
import { tooSoon } from '#renderer/kit/input/moment.ts';
import { useRoom } from '#renderer/room.ts';
import { useTables } from '#renderer/lobby/tables.ts';
import AppButton from '#renderer/kit/AppButton.vue';
import PlayerName from '#renderer/kit/PlayerName.vue';
import ProblemNote from '#renderer/kit/ProblemNote.vue';

const props = defineProps<{ seat: SeatView }>();
const room = useRoom();
const tables = useTables();
const problem = ref<string | null>(null);

async function rebuy(): Promise<void> {
  if (props.seat.playerId) problem.value = (await tables.rebuy(props.seat.playerId)).problem;
}
</script>

<template>
  <div class="offer">
    <div role="alert">
      <h2><PlayerName :name="seat.name" /> is down to {{ formatDollars(seat.cash) }}</h2>
      <p class="small muted">
        A rebuy sets the bankroll to {{ formatDollars(room.rulebook.startingBankroll) }}, and is
        noted in the history.
      </p>
    </div>
    <AppButton variant="primary" large keys="Enter" :inactive="tooSoon" data-default @click="rebuy"
      >Rebuy</AppButton
    >
    <ProblemNote class="above" :message="problem" />
  </div>
</template>

<style scoped>
.offer {
  display: grid;
  grid-template-columns: 39em auto;
  align-items: center;
  justify-items: start;
  gap: 2em;
  height: 100%;
}

[role='alert']:first-child {
  justify-self: stretch;
  text-align: right;
}

h2 {
  font-size: 1.15em;
}
</style>
