<script setup lang="ts">
import LadderBoard from '../components/ladder/LadderBoard.vue';
import NoPlayers from '../components/review/NoPlayers.vue';
import PlayerChoice from '../components/review/PlayerChoice.vue';
import ReviewPage from '../components/review/ReviewPage.vue';
import { useReview } from '../stores/review.ts';

const review = useReview();
</script>

<template>
  <ReviewPage title="The Duke’s ladder">
    <template #beside><p class="muted">Climb all three, and the Duke will see you.</p></template>
    <template #tools><PlayerChoice /></template>
    <LadderBoard v-if="review.player" :key="review.player.id" :player="review.player" />
    <NoPlayers v-else />
  </ReviewPage>
</template>
