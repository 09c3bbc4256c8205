<script setup lang="ts">
/** A drill of hands, from its first to its score. */
import { computed } from 'vue';
import { uiOf } from '#renderer/games/game.ts';
import { useDrills } from './drills.ts';
import { useReview } from '#renderer/history/review.ts';
import type { DrillChoice } from '#shared/drills.ts';
import AppButton from '#renderer/kit/AppButton.vue';
import ProblemNote from '#renderer/kit/ProblemNote.vue';
import EmptyState from '#renderer/kit/EmptyState.vue';
import GradingProgress from '#renderer/history/GradingProgress.vue';
import DrillEnd from './DrillEnd.vue';
import DrillHeading from './DrillHeading.vue';
import DrillPanel from './DrillPanel.vue';
import PuzzleBoard from './PuzzleBoard.vue';

const props = defineProps<{ choice: DrillChoice; name: string; playerId: string }>();
const drills = useDrills();
const review = useReview();

const TASKS: Record<string, string> = {
  exceptions: 'Look at the exact cards. Most of these hands overrule the chart, but not all.',
  indices: 'Play by the true count. It changes the chart’s move in some of these hands.',
};

const hand = computed(() => drills.view?.hand);
const task = computed(() => {
  const asked =
    TASKS[props.choice.topic] ?? 'Make your move. A hand that you miss soon comes back.';
  return `${asked} Your bankroll is not at stake.`;
});
</script>

<template>
  <ProblemNote :message="drills.problem" />
  <PuzzleBoard
    v-if="drills.view && hand"
    :puzzle="hand.puzzle"
    :answered="drills.attempt?.choice.answer ?? null"
    :inactive="drills.pending"
    @answer="drills.answer"
  >
    <template #aid>
      <component
        :is="uiOf(hand.puzzle.game).drills.Aid"
        v-if="uiOf(hand.puzzle.game).drills.Aid"
        :position="hand.puzzle.question.position"
      />
    </template>
    <template #after>
      <AppButton variant="primary" large keys="Enter" @click="drills.next">
        {{ drills.attempt?.next.hand ? 'Next hand' : 'See the score' }}
      </AppButton>
    </template>
    <DrillHeading
      :name="name"
      :marks="drills.marks"
      :length="drills.view.length"
      @leave="drills.leave"
    />
    <DrillPanel
      :hand="hand"
      :attempt="drills.attempt"
      :player-id="playerId"
      :task="task"
      :by-count="choice.topic === 'indices'"
    />
  </PuzzleBoard>
  <DrillEnd
    v-else-if="drills.view?.result"
    :name="name"
    :result="drills.view.result"
    :marks="drills.marks"
    @again="drills.start(choice)"
  />
  <EmptyState
    v-else-if="drills.view"
    title="No mistakes to put right"
    text="Hands that you misplay at this game’s table come back here, until you get each right twice."
  >
    <AppButton variant="primary" @click="drills.start({ house: choice.house, topic: 'chart' })">
      Drill the chart
    </AppButton>
    <AppButton keys="Escape" @click="drills.leave">All drills</AppButton>
  </EmptyState>
  <template v-else>
    <GradingProgress v-if="review.grading !== null" />
    <AppButton class="back" variant="quiet" keys="Escape" @click="drills.leave">
      All drills
    </AppButton>
  </template>
</template>

<style scoped>
.back {
  margin: auto auto 0;
}
</style>
