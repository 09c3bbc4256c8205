<script setup lang="ts">
import { ref } from 'vue';
import type { Game } from '#shared/game.ts';
import { GAMES } from '#shared/games/registry.ts';
import { pagesOf } from '../games/registry.ts';
import { useRoom } from '../stores/room.ts';
import { GAME_NAMES } from '../words.ts';
import SegmentedChoice from '../components/base/SegmentedChoice.vue';
import ReviewPage from '../components/review/ReviewPage.vue';

const room = useRoom();
const game = ref<Game>(room.view?.table?.game ?? GAMES[0]);
</script>

<template>
  <ReviewPage title="Strategy">
    <template #beside><p class="muted">Worked out exactly, from the rules</p></template>
    <template #tools>
      <SegmentedChoice v-model="game" label="Game" hide-label :options="GAME_NAMES" />
    </template>
    <component :is="pagesOf(game).Strategy" />
  </ReviewPage>
</template>
