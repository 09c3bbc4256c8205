<script setup lang="ts">
/** A round on the real felt, with what goes under it and a panel beside it. */
import type { RoundProgress } from '#shared/round.ts';
import { useRoom } from '#renderer/stores/room.ts';
import RoundFelt from '../felt/RoundFelt.vue';

defineProps<{ round: RoundProgress | null; shown: number }>();

const room = useRoom();
</script>

<template>
  <div class="layout">
    <div class="felt-box">
      <RoundFelt
        v-if="round && room.view"
        :round="round"
        :shown="shown"
        :rulebook="room.view.rulebook"
        :four-colour="room.settings.fourColour"
      />
      <slot v-else name="instead" />
    </div>
    <div class="under"><slot name="under" /></div>
    <div class="panel aside"><slot /></div>
  </div>
</template>

<style scoped>
.layout {
  display: grid;
  flex: 1;
  grid-template:
    'felt aside' minmax(0, 1fr)
    'under aside' auto / minmax(0, 1fr) clamp(15.6em, 24%, 20em);
  gap: 0.4em 0.3em;
  min-height: 0;
  margin-left: -0.8em;
}

.felt-box {
  display: grid;
  grid-area: felt;
  grid-template: 100% / 100%;
}

.under {
  grid-area: under;
  padding: 0 0.5em 0 0.8em;
}

.aside {
  display: flex;
  flex-direction: column;
  grid-area: aside;
  overflow: hidden;
}
</style>
