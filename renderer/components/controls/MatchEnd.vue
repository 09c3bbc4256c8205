<script setup lang="ts">
import { Trophy } from '@lucide/vue';
import { computed, ref } from 'vue';
import { tooSoon } from '#renderer/input/moment.ts';
import { useNavigation } from '#renderer/stores/navigation.ts';
import { useRoom } from '#renderer/stores/room.ts';
import { formatDollars } from '#shared/numbers.ts';
import type { TableView } from '#shared/table.ts';

import AppButton from '../base/AppButton.vue';
import PlayerName from '../base/PlayerName.vue';
import ProblemNote from '../base/ProblemNote.vue';

const props = defineProps<{ table: TableView }>();
const room = useRoom();
const navigation = useNavigation();
const problem = ref<string | null>(null);

const winner = computed(() => props.table.seats[props.table.winner ?? 0]?.name ?? '');
const verdict = computed(() =>
  props.table.conceded === null ? 'wins the match' : 'wins by concession',
);
const broke = computed(() =>
  props.table.seats.flatMap(({ playerId, mustRebuy }) => (playerId && mustRebuy ? [playerId] : [])),
);

async function rematch(): Promise<void> {
  for (const playerId of broke.value) {
    const receipt = await room.rebuy(playerId);
    problem.value = receipt.problem;
    if (!receipt.done) return;
  }
  problem.value = (await room.openTable(props.table.seating)).problem;
}
</script>

<template>
  <div class="match-end panel">
    <Trophy class="trophy" :stroke-width="1.1" aria-hidden="true" />
    <div role="alert">
      <h2><PlayerName :name="winner" /> <span v-text="verdict" /></h2>
      <p v-for="({ name, cash }, seat) in table.seats" :key="seat" class="standing">
        <PlayerName :name="name" /> <strong class="figures">{{ formatDollars(cash) }}</strong>
      </p>
    </div>
    <div class="choices">
      <AppButton variant="primary" keys="Enter" :inactive="tooSoon" data-default @click="rematch">
        {{ broke.length > 0 ? 'Rebuy and rematch' : 'Rematch' }}
      </AppButton>
      <AppButton @click="navigation.open('seating')">Change seats</AppButton>
    </div>
    <ProblemNote class="refused" :message="problem" />
  </div>
</template>

<style scoped>
.match-end {
  position: absolute;
  inset: auto 5em 0.5em;
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) 15em;
  align-items: center;
  gap: 2em;
  height: 7.5em;
  padding: 0 2.2em;
  border-color: var(--gold-dark);
  background: radial-gradient(ellipse at 10% 50%, #35341a, transparent 45%), var(--surface);
  animation: rise var(--glide) var(--ease);
}

.trophy {
  color: var(--gold);
  font-size: 3.8em;
}

h2 {
  display: flex;
  gap: 0.25em;
  margin-bottom: 0.15em;
  color: var(--gold-light);
  font-size: 1.65em;
  line-height: 1.3;
  white-space: nowrap;
}

.standing {
  display: flex;
  justify-content: space-between;
  gap: 1em;
  max-width: 19em;
}

.refused {
  position: absolute;
  right: 0;
  bottom: calc(100% + 0.5em);
}

.choices {
  display: grid;
  gap: 0.55em;
  font-size: 0.95em;
}
</style>
