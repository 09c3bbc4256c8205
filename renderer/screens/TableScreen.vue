<script setup lang="ts">
import { GAME_NAMES } from '#shared/games.ts';
import TableCoach from '../components/coach/TableCoach.vue';
import TableDock from '../components/controls/TableDock.vue';
import LiveDuel from '../components/duel/LiveDuel.vue';
import LiveGoldDuke from '../components/goldduke/LiveGoldDuke.vue';
import RoundCommentary from '../components/shell/RoundCommentary.vue';
import SeedStrip from '../components/shell/SeedStrip.vue';
import { usePlayback } from '../stores/playback.ts';
import { useRoom } from '../stores/room.ts';

const room = useRoom();
const playback = usePlayback();
</script>

<template>
  <div v-if="playback.room?.table" class="table-screen">
    <h1 class="visually-hidden">{{ GAME_NAMES[playback.room.table.game] }}</h1>
    <div class="table" :class="{ sweeping: playback.sweeping }">
      <LiveGoldDuke
        v-if="playback.room.table.game === 'goldduke'"
        :table="playback.room.table"
        :rulebook="playback.room.rulebook"
      />
      <LiveDuel v-else :table="playback.room.table" :rulebook="playback.room.rulebook" />
      <TableCoach />
    </div>
    <TableDock :table="playback.room.table" :rulebook="playback.room.rulebook" />
    <SeedStrip v-if="room.settings.showSeeds" />
    <RoundCommentary />
  </div>
</template>

<style scoped>
.table-screen {
  display: grid;
  /* In a tall window, the controls stay with the table. */
  grid-template: minmax(0, 67vw) auto / minmax(0, 1fr);
  align-content: center;
  height: 100%;
}

.table {
  position: relative;
}

.sweeping :deep(:is(.hand, .result, .sum)) {
  opacity: 0;
  transform: translate(-3em, -1.5em);
  transition:
    opacity var(--quick),
    transform var(--glide) ease-in;
}
</style>
