<script setup lang="ts">
import { ref } from 'vue';
import SegmentedChoice from '../components/base/SegmentedChoice.vue';

import PuzzleBoard from '../components/practice/PuzzleBoard.vue';
import NoPlayers from '../components/review/NoPlayers.vue';
import PlayerChoice from '../components/review/PlayerChoice.vue';
import ReviewPage from '../components/review/ReviewPage.vue';
import type { Game } from '#shared/game.ts';
import { GAMES } from '#shared/games/registry.ts';
import { pagesOf } from '../games/registry.ts';
import { useReview } from '../stores/review.ts';
import { GAME_NAMES } from '../words.ts';

const WAYS = { puzzles: 'Your positions', editor: 'Set up a position' };

const EDITABLE = GAMES.filter((game) => pagesOf(game).PositionEditor);
const EDITORS = Object.fromEntries(EDITABLE.map((game) => [game, GAME_NAMES[game]]));

const review = useReview();
const way = ref<keyof typeof WAYS>('puzzles');
const game = ref<string>(EDITABLE[0] ?? '');
</script>

<template>
  <ReviewPage title="Practice">
    <template #beside>
      <PlayerChoice v-if="way === 'puzzles'" />
      <SegmentedChoice
        v-else-if="EDITABLE.length > 1"
        v-model="game"
        label="Game"
        hide-label
        :options="EDITORS"
      />
    </template>
    <template #tools>
      <p class="muted">No money is at stake</p>
      <SegmentedChoice v-model="way" label="What to practise" hide-label :options="WAYS" />
    </template>
    <component :is="pagesOf(game as Game).PositionEditor" v-if="way === 'editor'" />
    <PuzzleBoard v-else-if="review.player" :key="review.historyKey" :player-id="review.player.id" />
    <NoPlayers v-else />
  </ReviewPage>
</template>

<style scoped>
p {
  margin-right: 0.6em;
}
</style>
