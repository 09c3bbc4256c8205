<script setup lang="ts">
import { nextTick, ref, useTemplateRef, watch } from 'vue';
import HistoryBoard from '../components/history/HistoryBoard.vue';
import HistoryTools from '../components/history/HistoryTools.vue';
import RoundReplay from '../components/replay/RoundReplay.vue';
import NoPlayers from '../components/review/NoPlayers.vue';
import PlayerChoice from '../components/review/PlayerChoice.vue';
import ReviewPage from '../components/review/ReviewPage.vue';
import { useReview } from '../stores/review.ts';

const review = useReview();
const board = useTemplateRef('board');

/** The line of the history that is being replayed. */
const line = ref<number | null>(null);
watch(
  () => review.historyKey,
  () => (line.value = null),
);

async function closeReplay(): Promise<void> {
  const closed = line.value;
  line.value = null;
  await nextTick();
  board.value?.$el.querySelector(`[data-line="${closed}"]`)?.focus();
}
</script>

<template>
  <!-- The replay comes first, so that its keys are found first. The list waits where it was. -->
  <RoundReplay
    v-if="review.player && line !== null"
    v-model:line="line"
    :player-id="review.player.id"
    :lines="board?.lines ?? []"
    @close="closeReplay"
  />
  <ReviewPage v-show="line === null" title="History">
    <template #beside><PlayerChoice /></template>
    <template #tools><HistoryTools /></template>
    <HistoryBoard
      v-if="review.player"
      ref="board"
      :key="review.historyKey"
      :player-id="review.player.id"
      @open="line = $event"
    />
    <NoPlayers v-else />
  </ReviewPage>
</template>
