<script setup lang="ts">
import DayBoard from './DayBoard.vue';
import NoPlayers from '#renderer/people/NoPlayers.vue';
import PlayerChoice from '#renderer/people/PlayerChoice.vue';
import ReviewPage from '#renderer/kit/ReviewPage.vue';
import { useReview } from '#renderer/history/review.ts';
import { t } from '#shared/words/say.ts';

const review = useReview();
</script>

<template>
  <ReviewPage :title="t('today.title')">
    <template #tools><PlayerChoice /></template>
    <DayBoard v-if="review.player" :key="review.historyKey" :player-id="review.player.id" />
    <NoPlayers v-else />
  </ReviewPage>
</template>
