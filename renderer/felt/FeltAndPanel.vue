<script setup lang="ts">
/** A round on the real felt, with what goes under it and a panel beside it. */
import { computed } from 'vue';
import { uiOf } from '#renderer/games/game.ts';
import { feltOf } from './dealing.ts';
import { useRoom } from '#renderer/room.ts';
import type { Answer } from '#shared/game.ts';
import type { RoundProgress } from '#shared/round.ts';

const props = defineProps<{
  round: RoundProgress | null;
  shown: number;
  moving?: number;
  draft?: Answer;
}>();
const room = useRoom();

const felt = computed(() => props.round && feltOf(props.round, props.shown, props.moving));
</script>

<template>
  <div class="layout">
    <div class="felt-box">
      <component
        :is="uiOf(felt.setup.game).Felt"
        v-if="felt"
        v-bind="felt"
        :rulebook="room.rulebook"
        :draft="draft"
        ><slot name="cloth"
      /></component>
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

@container screen (width < 63em) {
  .layout {
    grid-template: 'felt' 54cqw 'under' auto 'aside' auto / minmax(0, 1fr);
  }
  .aside {
    margin-left: 0.8em;
  }
}
</style>
