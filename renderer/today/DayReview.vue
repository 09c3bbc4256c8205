<script setup lang="ts">
/** A finished day's hands, one at a time, with what the coach says of each. */
import { ChevronLeft, ChevronRight } from '@lucide/vue';
import { computed } from 'vue';
import { gameName } from '#shared/game.ts';
import { say, t } from '#shared/words/say.ts';
import type { ReviewedHand } from '#shared/daily.ts';
import AppButton from '#renderer/kit/AppButton.vue';
import DrillHeading from '#renderer/learn/drills/DrillHeading.vue';
import PuzzleBoard from '#renderer/learn/drills/PuzzleBoard.vue';
import PuzzleTerms from '#renderer/learn/drills/PuzzleTerms.vue';
import DayVerdict from './DayVerdict.vue';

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
        :label="t('today.previous')"
        keys="ArrowLeft"
        repeatable
        :inactive="at === 0"
        @click="at--"
      />
      <AppButton @click="$emit('leave')">{{ t('today.back') }}</AppButton>
      <AppButton
        :icon="ChevronRight"
        :label="t('learn.nextHand')"
        keys="ArrowRight"
        repeatable
        :inactive="at === hands.length - 1"
        @click="at++"
      />
    </template>
    <DrillHeading
      :name="say(gameName(hand.puzzle.game))"
      :marks="hands.map(({ isRight }) => isRight)"
      :length="hands.length"
      :at="at"
      @leave="$emit('leave')"
    >
      {{ t('today.hand', { hand: at + 1, hands: hands.length }) }}
    </DrillHeading>
    <div class="coach" role="status" :aria-label="t('learn.coach')" tabindex="0">
      <DayVerdict :hand="hand" />
      <PuzzleTerms :puzzle="hand.puzzle" />
    </div>
  </PuzzleBoard>
</template>

<style scoped>
.coach {
  display: grid;
  flex: 1;
  align-content: start;
  gap: 0.5em;
  padding: 1em;
  overflow: auto;
  outline-offset: -0.2em;
}
</style>
