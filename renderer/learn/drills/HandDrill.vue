<script setup lang="ts">
/** A drill of hands, from its first to its score. */
import { computed } from 'vue';
import { uiOf } from '#renderer/games/game.ts';
import GradingProgress from '#renderer/history/GradingProgress.vue';
import { useReview } from '#renderer/history/review.ts';
import AppButton from '#renderer/kit/AppButton.vue';
import EmptyState from '#renderer/kit/EmptyState.vue';
import ProblemNote from '#renderer/kit/ProblemNote.vue';
import { provideUnit } from '#renderer/kit/unit.ts';
import WaitingNote from '#renderer/kit/WaitingNote.vue';
import { t } from '#shared/words/say.ts';
import { useExercises } from '../exercises.ts';
import DrillEnd from './DrillEnd.vue';
import DrillHeading from './DrillHeading.vue';
import DrillPanel from './DrillPanel.vue';
import { beginDrill } from './drills.ts';
import PuzzleBoard from './PuzzleBoard.vue';

defineProps<{ name: string }>();
const { drill } = useExercises();
const review = useReview();

const view = computed(() => drill.view);
provideUnit(() => view.value?.turn?.ask.puzzle.setup);
const Aid = computed(() => view.value && uiOf(view.value.choice.house.game).drills.Aid);
</script>

<template>
  <ProblemNote :message="drill.problem" />
  <PuzzleBoard
    v-if="drill.choice && view?.turn"
    :puzzle="view.turn.ask.puzzle"
    :answered="drill.judgement?.feedback.choice.answer ?? null"
    :inactive="drill.pending"
    @answer="drill.answer($event)"
  >
    <template #aid>
      <component :is="Aid" v-if="Aid" :position="view.turn.ask.puzzle.question.position" />
    </template>
    <template #after>
      <AppButton variant="primary" large keys="Enter" @click="drill.next">
        {{ drill.upcoming?.turn ? t('learn.nextHand') : t('learn.drill.seeScore') }}
      </AppButton>
    </template>
    <DrillHeading
      :name="name"
      :marks="(drill.upcoming ?? view).marks"
      :length="view.length"
      @leave="drill.leave"
    />
    <DrillPanel
      :turn="view.turn"
      :judgement="drill.judgement"
      :player-id="drill.choice.playerId"
      :topic="view.choice.topic"
    />
  </PuzzleBoard>
  <DrillEnd
    v-else-if="view?.result"
    :name="name"
    :result="view.result"
    :marks="view.marks"
    @again="beginDrill(view.choice)"
    @leave="drill.leave"
  />
  <EmptyState v-else-if="view" :title="t('learn.drill.empty')" :text="t('learn.drill.empty.note')">
    <AppButton variant="primary" @click="beginDrill({ house: view.choice.house, topic: 'chart' })">
      {{ t('learn.drill.chart') }}
    </AppButton>
    <AppButton keys="Escape" @click="drill.leave">{{ t('learn.drill.all') }}</AppButton>
  </EmptyState>
  <template v-else>
    <GradingProgress v-if="review.grading !== null" />
    <WaitingNote v-else-if="drill.pending" :text="t('learn.opening')" />
    <AppButton class="back" variant="quiet" keys="Escape" @click="drill.leave">
      {{ t('learn.drill.all') }}
    </AppButton>
  </template>
</template>

<style scoped>
.back {
  margin: auto auto 0;
}
</style>
