<script setup lang="ts">
/** Whose screen it is. One player alone needs no choosing. */
import type { PlayerView } from '#shared/room.ts';
import { useRoom } from '#renderer/room.ts';
import PlayerName from '#renderer/kit/PlayerName.vue';
import { t } from '#shared/words/say.ts';

defineProps<{ player: PlayerView | null }>();
defineEmits<{ choose: [playerId: string] }>();
const room = useRoom();
</script>

<template>
  <select
    v-if="room.view && room.view.players.length > 1"
    class="field"
    :aria-label="t('players.player')"
    :value="player?.id"
    @change="$emit('choose', ($event.target as HTMLSelectElement).value)"
  >
    <option v-for="{ id, name } in room.view.players" :key="id" :value="id">{{ name }}</option>
  </select>
  <PlayerName v-else-if="player" class="alone muted" :name="player.name" />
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
