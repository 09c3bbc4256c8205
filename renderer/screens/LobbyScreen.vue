<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Game } from '#shared/game.ts';
import { GAMES } from '#shared/games/registry.ts';
import type { RoomView } from '#shared/room.ts';
import { sameSeating } from '#shared/seating.ts';
import { uiOf } from '../games/registry.ts';
import { useNavigation } from '../stores/navigation.ts';
import { useRoom } from '../stores/room.ts';
import { useTables } from '../stores/tables.ts';
import { GAME_NAMES } from '../words.ts';

import ProblemNote from '../components/base/ProblemNote.vue';
import GameTile from '../components/shell/GameTile.vue';
import PartyChoice from '../components/shell/PartyChoice.vue';

const room = useRoom();
const tables = useTables();
const navigation = useNavigation();
const view = computed(() => room.view as RoomView);
const problem = ref<string | null>(null);

function namesAt(game: Game): string[] {
  return (tables.seatingOf(game)?.seats ?? []).map((seat) =>
    'name' in seat
      ? seat.name
      : (view.value.players.find(({ id }) => id === seat.playerId)?.name ?? ''),
  );
}

function isSeatedAt(game: Game): boolean {
  const [{ table }, seating] = [view.value, tables.seatingOf(game)];
  return table?.game === game && !!seating && sameSeating(table.seating, seating);
}

function callOf(game: Game): string {
  if (isSeatedAt(game)) return room.roundIsOpen ? 'Finish the round' : 'Back to the table';
  const seating = tables.seatingOf(game);
  if (!seating || !view.value.unfinishedMatches.includes(game)) return 'Play';
  return tables.endsMatch(seating) ? 'New match' : 'Back to the match';
}

async function choose(game: Game): Promise<void> {
  const [{ table }, seating] = [view.value, tables.seatingOf(game)];
  if (!seating) return navigation.open('players');
  if (tables.party.length === 0) problem.value = 'Tick who is playing.';
  else if (isSeatedAt(game)) navigation.show('table');
  else if (table && room.roundIsOpen) {
    problem.value = `A round of ${GAME_NAMES[table.game]} is still open. Finish it first.`;
  } else {
    const receipt = await tables.takeSeats(seating);
    problem.value = receipt.problem;
    if (receipt.done) navigation.show('table');
  }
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
        :style="uiOf(game).baize"
        :pitch="uiOf(game).pitch(view.rulebook.games[game])"
        :names="namesAt(game)"
        :call="callOf(game)"
        @choose="choose(game)"
        @rules="navigation.open('rules', game)"
        @seats="navigation.open('seating', game)"
      >
        <component :is="card" v-for="(card, index) in uiOf(game).picture()" :key="index" />
        <template #rules>
          <component
            :is="uiOf(game).TileRules"
            v-if="uiOf(game).TileRules && view.usualSeatings"
            :model-value="tables.seatingOf(game)?.rules"
            :disabled="room.roundIsOpen"
            hide-label
            @update:model-value="tables.rules[game] = $event"
          />
        </template>
      </GameTile>
    </div>
    <ProblemNote :message="problem" />
    <PartyChoice :players="view.players" @change="problem = null" />
  </div>
</template>

<style scoped>
.lobby {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: safe center;
  gap: 0.7em;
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
  flex-wrap: wrap;
  justify-content: center;
  gap: 2.2em;
}
</style>
