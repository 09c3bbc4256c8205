<script setup lang="ts">
/** A finished day's hands, one at a time, with what the coach says of each. */
import { ChevronLeft, ChevronRight } from '@lucide/vue';
import { computed } from 'vue';
import type { ReviewedHand } from '#shared/daily.ts';
import AppButton from '../base/AppButton.vue';
import AdvicePanel from '../coach/AdvicePanel.vue';
import PuzzleBoard from '../drills/PuzzleBoard.vue';
import DayProgress from './DayProgress.vue';

const props = defineProps<{ hands: ReviewedHand[] }>();
defineEmits<{ leave: [] }>();
const at = defineModel<number>({ required: true });

const hand = computed(() => props.hands[at.value] as ReviewedHand);
</script>

<template>
  <PuzzleBoard :puzzle="hand.puzzle" :answered="hand.answer">
    <template #after>
      <AppButton
        :icon="ChevronLeft"
        label="Previous hand"
        keys="ArrowLeft"
        repeatable
        :inactive="at === 0"
        @click="at--"
      />
      <AppButton keys="Escape" @click="$emit('leave')">Back to the score</AppButton>
      <AppButton
        :icon="ChevronRight"
        label="Next hand"
        keys="ArrowRight"
        repeatable
        :inactive="at === hands.length - 1"
        @click="at++"
      />
    </template>
    <DayProgress :game="hand.puzzle.game" :hand="at" :marks="hands.map(({ isRight }) => isRight)" />
    <div class="coach" role="status" aria-label="The coach" tabindex="0">
      <h3 :class="{ missed: !hand.isRight }">{{ hand.isRight ? 'Right' : 'Missed' }}</h3>
      <AdvicePanel
        :position="hand.puzzle.question.position"
        :advice="hand.hint"
        :stake="hand.puzzle.question.stake"
        :chosen="hand.answer"
      />
    </div>
  </PuzzleBoard>
</template>

<style scoped>
.coach {
  flex: 1;
  padding: 1em;
  overflow: auto;
  outline-offset: -0.2em;
}

h3 {
  margin-bottom: 0.4em;
  color: var(--win);
}

.missed {
  color: var(--lose);
}
</style>
