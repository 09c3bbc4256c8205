<script setup lang="ts">
/** The lobby's players, each with a tick for whether they are playing. */
import { Pencil } from '@lucide/vue';
import { watch } from 'vue';
import { useNavigation } from '#renderer/stores/navigation.ts';
import { useRoom } from '#renderer/stores/room.ts';
import { useTables } from '#renderer/stores/tables.ts';
import { formatDollars } from '#shared/numbers.ts';
import type { PlayerView } from '#shared/room.ts';
import AppButton from '../base/AppButton.vue';
import PlayerName from '../base/PlayerName.vue';

const props = defineProps<{ players: PlayerView[] }>();
const room = useRoom();
const tables = useTables();
const navigation = useNavigation();

watch(
  () => props.players,
  (players, before) => {
    const newest = players.at(-1);
    if (newest && players.length > before.length && navigation.dialog === 'players')
      tables.join(newest.id);
  },
);
</script>

<template>
  <div class="party">
    <fieldset v-if="players.length > 0" :disabled="room.roundIsOpen" aria-label="Who is playing">
      <label v-for="{ id, name, bankroll } in players" :key="id">
        <input v-model="tables.party" type="checkbox" :value="id" />
        <PlayerName :name="name" />
        <strong class="figures">{{ formatDollars(bankroll) }}</strong>
      </label>
    </fieldset>
    <AppButton class="small" :icon="Pencil" @click="navigation.open('players')">
      {{ players.length === 0 ? 'Add a player' : 'Rename or add' }}
    </AppButton>
  </div>
</template>

<style scoped>
.party {
  display: flex;
  align-items: center;
  max-width: 62em;
  padding: 0.4em;
  border: 1px solid var(--line);
  border-radius: 1.6em;
  background: var(--surface);
}

fieldset {
  display: flex;
  flex-wrap: wrap;
  gap: 0 1.2em;
  min-width: 0;
  max-height: 4.4em;
  padding: 0 1em;
  overflow-y: auto;
  font-size: 0.9em;
}

label {
  display: flex;
  align-items: center;
  gap: 0.5em;
  max-width: 13em;
  height: 2.1em;
  white-space: nowrap;
  cursor: pointer;
}

input {
  flex: none;
  width: 1.1em;
  height: 1.1em;
  accent-color: var(--gold);
  font: inherit;
}

strong {
  color: var(--gold-light);
}

.button {
  border-radius: 2em;
}
</style>
