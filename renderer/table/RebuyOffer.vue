<script setup lang="ts">
import { computed } from 'vue';
import type { SeatView } from '#shared/table.ts';
import { msg, t } from '#shared/words/say.ts';
import { tooSoon } from '#renderer/kit/input.ts';
import { useRefusal, useRoom } from '#renderer/room.ts';
import { useSeating } from '#renderer/lobby/seating.ts';
import AppButton from '#renderer/kit/AppButton.vue';
import PlayerName from '#renderer/kit/PlayerName.vue';
import ProblemNote from '#renderer/kit/ProblemNote.vue';
import RichText from '#renderer/kit/RichText.vue';

const props = defineProps<{ seat: SeatView; lowest: number }>();
const room = useRoom();
const tables = useSeating();
const problem = useRefusal();
const player = computed(() => room.view?.players.find(({ id }) => id === props.seat.playerId));

async function rebuy(): Promise<void> {
  if (props.seat.playerId) problem.value = (await tables.rebuy(props.seat.playerId)).problem;
}
</script>

<template>
  <div class="offer">
    <div role="alert">
      <h2>
        <RichText :message="msg('table.downTo', { name: seat.name, cash: seat.cash })"
          ><template #name><PlayerName :name="seat.name" /></template
        ></RichText>
      </h2>
      <p class="small muted">
        {{ t('table.rebuyNote', { lowest, bankroll: player?.startingBankroll ?? 0 }) }}
      </p>
    </div>
    <AppButton
      variant="primary"
      large
      keys="Enter"
      :inactive="tooSoon"
      data-default
      @click="rebuy"
      >{{ t('players.rebuy') }}</AppButton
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
