<script setup lang="ts">
import { Pencil } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { Game } from '#shared/game.ts';
import { GAMES } from '#shared/games/registry.ts';
import { formatDollars } from '#shared/numbers.ts';
import type { RoomView } from '#shared/room.ts';
import { uiOf } from '../games/registry.ts';
import { useNavigation } from '../stores/navigation.ts';
import { useRoom } from '../stores/room.ts';
import { GAME_NAMES } from '../words.ts';

import AppButton from '../components/base/AppButton.vue';
import PlayerName from '../components/base/PlayerName.vue';
import ProblemNote from '../components/base/ProblemNote.vue';
import GameTile from '../components/shell/GameTile.vue';

const LISTED_PLAYERS = 3;

const room = useRoom();
const navigation = useNavigation();
const view = computed(() => room.view as RoomView);
const problem = ref<string | null>(null);

function callOf(game: Game): string {
  if (view.value.table?.game !== game) return 'Play';
  return room.roundIsOpen ? 'Finish the round' : 'Back to the table';
}

async function choose(game: Game): Promise<void> {
  const { table, usualSeatings } = view.value;
  if (table?.game === game) return navigation.show('table');
  if (table && room.roundIsOpen) {
    problem.value = `A round of ${GAME_NAMES[table.game]} is still open. Finish it first.`;
    return;
  }
  if (!usualSeatings) return navigation.open('players');
  const receipt = await room.openTable(usualSeatings[game]);
  problem.value = receipt.problem;
  if (receipt.done) navigation.show('table');
}
</script>

<template>
  <div class="lobby">
    <h1>Choose your game</h1>
    <div class="games">
      <GameTile
        v-for="game in GAMES"
        :key="game"
        :game="game"
        :pitch="uiOf(game).pitch(view.rulebook.games[game])"
        :call="callOf(game)"
        @choose="choose(game)"
        @rules="navigation.open('rules', game)"
        @seats="navigation.open('seating', game)"
      >
        <component :is="card" v-for="(card, index) in uiOf(game).picture()" :key="index" />
      </GameTile>
    </div>
    <ProblemNote :message="problem" />
    <div class="players">
      <p v-for="{ id, name, bankroll } in view.players.slice(0, LISTED_PLAYERS)" :key="id">
        <PlayerName :name="name" />
        <strong class="figures">{{ formatDollars(bankroll) }}</strong>
      </p>
      <p v-if="view.players.length > LISTED_PLAYERS" class="muted">
        and {{ view.players.length - LISTED_PLAYERS }} more
      </p>
      <AppButton class="small" :icon="Pencil" @click="navigation.open('players')">
        {{ view.players.length === 0 ? 'Add a player' : 'Rename or add' }}
      </AppButton>
    </div>
  </div>
</template>

<style scoped>
.lobby {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: safe center;
  gap: 1em;
  height: 100%;
  padding: 0.5em;
  overflow: auto;
  background: radial-gradient(ellipse 60% 50% at 50% 50%, #17301f, transparent);
}

h1 {
  margin-bottom: 0.4em;
  font-size: 1.9em;
  font-weight: 500;
}

.games {
  display: flex;
  gap: 3em;
}

.players {
  display: flex;
  align-items: center;
  gap: 1.4em;
  max-width: 52em;
  white-space: nowrap;
  padding: 0.4em 0.4em 0.4em 1.3em;
  border: 1px solid var(--line);
  border-radius: 2em;
  background: var(--surface);
}

.players:not(:has(p)) {
  padding-left: 0.4em;
}

.players p {
  display: flex;
  gap: 0.6em;
  min-width: 0;
  max-width: 16em;
}

.players .muted {
  flex: none;
}

.players .button {
  border-radius: 2em;
}

strong {
  color: var(--gold-light);
}
</style>
