<script setup lang="ts">
import { useReview } from '#renderer/stores/review.ts';
import PuzzleBoard from '../practice/PuzzleBoard.vue';
import NoPlayers from '../review/NoPlayers.vue';
import PlayerChoice from '../review/PlayerChoice.vue';
import LearnTools from './LearnTools.vue';

const review = useReview();
</script>

<template>
  <LearnTools><PlayerChoice /></LearnTools>
  <PuzzleBoard v-if="review.player" :key="review.historyKey" :player-id="review.player.id" />
  <NoPlayers v-else />
</template>
