<script setup lang="ts">
import { ref } from 'vue';
import SegmentedChoice from '../components/base/SegmentedChoice.vue';
import PositionEditor from '../components/practice/PositionEditor.vue';
import PuzzleBoard from '../components/practice/PuzzleBoard.vue';
import NoPlayers from '../components/review/NoPlayers.vue';
import PlayerChoice from '../components/review/PlayerChoice.vue';
import ReviewPage from '../components/review/ReviewPage.vue';
import { useReview } from '../stores/review.ts';

const WAYS = { puzzles: 'Your positions', editor: 'Set up a position' };

const review = useReview();
const way = ref<keyof typeof WAYS>('puzzles');
</script>

<template>
  <ReviewPage title="Practice">
    <template #beside>
      <PlayerChoice v-if="way === 'puzzles'" />
    </template>
    <template #tools>
      <p class="muted">No money is at stake</p>
      <SegmentedChoice v-model="way" label="What to practise" hide-label :options="WAYS" />
    </template>
    <PositionEditor v-if="way === 'editor'" />
    <PuzzleBoard v-else-if="review.player" :key="review.subject" :player-id="review.player.id" />
    <NoPlayers v-else />
  </ReviewPage>
</template>

<style scoped>
p {
  margin-right: 0.6em;
}
</style>
