<script setup lang="ts">
/** The controls that answer a question of either game. It needs no store. */
import type { DuelStep } from '#shared/games.ts';
import type { Answer, Opening } from '#shared/position.ts';
import AppButton from '../base/AppButton.vue';
import OpeningControls from './OpeningControls.vue';

defineProps<{
  /** Null in GoldDuke. */
  step: DuelStep | null;
  /** The most cards of each kind in an opening. */
  most: number;
  inactive?: boolean;
}>();
defineEmits<{ answer: [answer: Answer] }>();
const counts = defineModel<Opening>('counts', { default: () => ({ dependent: 0, attack: 2 }) });
</script>

<template>
  <OpeningControls
    v-if="step === 'opening'"
    v-model="counts"
    :most="most"
    :inactive="inactive"
    @answer="$emit('answer', $event)"
  />
  <div v-else class="offer">
    <!-- The two look alike, so that neither seems to be advised. -->
    <AppButton variant="ivory" large keys="H" :inactive="inactive" @click="$emit('answer', 1)">
      {{ step ? 'Take it' : 'Hit' }}
    </AppButton>
    <AppButton variant="ivory" large keys="S" :inactive="inactive" @click="$emit('answer', 0)">
      {{ step ? 'No card' : 'Stand' }}
    </AppButton>
  </div>
</template>

<style scoped>
.offer {
  display: flex;
  gap: 0.7em;
}

.button {
  width: 7.4em;
}
</style>
