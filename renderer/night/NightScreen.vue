<script setup lang="ts">
import { computed } from 'vue';
import { t } from '#shared/words/say.ts';
import ReviewPage from '#renderer/kit/ReviewPage.vue';
import NoPlayers from '#renderer/people/NoPlayers.vue';
import PlayerChoice from '#renderer/people/PlayerChoice.vue';
import { usePlaying } from '#renderer/people/playing.ts';
import { useRoom } from '#renderer/room.ts';
import FavourCollection from './FavourCollection.vue';
import NightLevels from './NightLevels.vue';

const room = useRoom();
const playing = usePlaying();
const nights = computed(() => room.view?.nights[playing.player?.id ?? '']);
</script>

<template>
  <ReviewPage :title="t('night.title')">
    <template #beside
      ><p class="muted">{{ t('night.about') }}</p></template
    >
    <template #tools><PlayerChoice :player="playing.player" @choose="playing.choose" /></template>
    <div v-if="playing.player && nights" :key="playing.player.id" class="board">
      <NightLevels :player-id="playing.player.id" :nights="nights" />
      <FavourCollection :collection="nights.collection" />
    </div>
    <NoPlayers v-else />
  </ReviewPage>
</template>

<style scoped>
.board {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / max(16.5em, 25%) 1fr;
  gap: inherit;
  min-height: 0;
}

@container screen (width < 63em) {
  .board {
    grid-template: none / minmax(0, 1fr);
  }
}
</style>
