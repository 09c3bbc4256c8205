<script setup lang="ts">
import DayBoard from '../components/daily/DayBoard.vue';
import NoPlayers from '../components/review/NoPlayers.vue';
import PlayerChoice from '../components/review/PlayerChoice.vue';
import ReviewPage from '../components/review/ReviewPage.vue';
import { useReview } from '../stores/review.ts';

const review = useReview();
</script>

<template>
  <ReviewPage title="Today’s deal">
    <template #tools><PlayerChoice /></template>
    <DayBoard v-if="review.player" :key="review.historyKey" :player-id="review.player.id" />
    <NoPlayers v-else />
  </ReviewPage>
</template>
