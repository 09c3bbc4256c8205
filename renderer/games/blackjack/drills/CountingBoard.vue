<script setup lang="ts">
/**
 * A counting drill's felt, with its controls `under` it and its `notes` beside it, or else its
 * score, with what `ending` adds.
 */
import { computed } from 'vue';
import FeltAndPanel from '#renderer/felt/FeltAndPanel.vue';
import FeltTable from '#renderer/felt/FeltTable.vue';
import ProblemNote from '#renderer/kit/ProblemNote.vue';
import DrillEnd from '#renderer/learn/drills/DrillEnd.vue';
import DrillHeading from '#renderer/learn/drills/DrillHeading.vue';
import { useExercises } from '#renderer/learn/exercises.ts';
import { BAIZE } from '../look.ts';

defineProps<{ name: string }>();
const { quiz } = useExercises();

/** One question needs none. */
const marks = computed(() =>
  quiz.view && quiz.view.length > 1 ? (quiz.upcoming ?? quiz.view).marks : undefined,
);
</script>

<template>
  <ProblemNote :message="quiz.problem" />
  <DrillEnd
    v-if="quiz.view?.result"
    :name="name"
    :result="quiz.view.result"
    :marks="marks"
    @again="quiz.again"
    @leave="quiz.leave"
  >
    <slot name="ending" />
  </DrillEnd>
  <FeltAndPanel v-else :round="null" :shown="0">
    <template #instead>
      <FeltTable :label="name" shape="oblong" :style="BAIZE">
        <div class="laid"><slot /></div>
      </FeltTable>
    </template>
    <template #under>
      <div class="dock"><slot name="under" /></div>
    </template>
    <DrillHeading :name="name" :marks="marks" :length="quiz.view?.length" @leave="quiz.leave" />
    <div class="block"><slot name="notes" /></div>
  </FeltAndPanel>
</template>

<style scoped>
.laid {
  position: absolute;
  inset: 3em 4em;
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 1.2em;
}

.dock {
  display: grid;
  place-items: center;
  min-height: 6em;
}

.block {
  display: grid;
  align-content: start;
  gap: 0.8em;
  padding: 0.9em;
}
</style>
