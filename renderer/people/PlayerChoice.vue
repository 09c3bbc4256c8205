<script setup lang="ts">
/** Whose history or practice it is. One player alone needs no choosing. */
import { useReview } from '#renderer/history/review.ts';
import { useRoom } from '#renderer/room.ts';
import PlayerName from '#renderer/kit/PlayerName.vue';
import { t } from '#shared/words/say.ts';

const room = useRoom();
const review = useReview();
</script>

<template>
  <select
    v-if="room.view && room.view.players.length > 1"
    class="field"
    :aria-label="t('players.player')"
    :value="review.player?.id"
    @change="review.chosenId = ($event.target as HTMLSelectElement).value"
  >
    <option v-for="{ id, name } in room.view.players" :key="id" :value="id">{{ name }}</option>
  </select>
  <PlayerName v-else-if="review.player" class="alone muted" :name="review.player.name" />
</template>

<style scoped>
.field,
.alone {
  max-width: 26em;
}

.alone {
  align-self: center;
  font-weight: 600;
}
</style>
