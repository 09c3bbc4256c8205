<script setup lang="ts">
/** One position at a time, on the real felt, to be answered as at the table. */
import { computed, nextTick, ref, shallowRef, useTemplateRef, watch } from 'vue';
import { bridge } from '#renderer/bridge.ts';
import { uiOf } from '#renderer/games/registry.ts';
import { wordsFor } from '#shared/advice-text.ts';
import type { Answer } from '#shared/game.ts';
import { narrate, narrateQuestion } from '#shared/narration.ts';
import type { Attempt } from '#shared/review.ts';
import { useReply } from '../review/use-reply.ts';
import AppButton from '../base/AppButton.vue';
import ProblemNote from '../base/ProblemNote.vue';

import FeltAndPanel from '../review/FeltAndPanel.vue';
import GradingProgress from '../review/GradingProgress.vue';
import PuzzlePanel from './PuzzlePanel.vue';

const props = defineProps<{ playerId: string }>();

const puzzle = useReply(() => bridge.nextPuzzle({ playerId: props.playerId }));
const question = computed(() => puzzle.value?.round.question);
const attempt = shallowRef<Attempt | null>(null);
const problem = ref<string | null>(null);
const ui = computed(() => puzzle.value && uiOf(puzzle.value.round.game));
const draft = shallowRef<Answer>();
const dock = useTemplateRef('dock');

/** The controls are replaced, so the keyboard's place is kept for it. */
async function show(next: Attempt | null): Promise<void> {
  const hadFocus = dock.value?.contains(document.activeElement);
  [attempt.value, problem.value, draft.value] = [next, null, ui.value?.drafts?.practice];
  await nextTick();
  if (hadFocus) dock.value?.focus();
}
watch(
  () => puzzle.value,
  () => show(null),
);

async function answer(answer: Answer): Promise<void> {
  const reply = await bridge.answerPuzzle({ answer });
  if (reply.ok) await show(reply.value);
  else if (reply.code !== 'stale') problem.value = reply.message;
}
</script>

<template>
  <ProblemNote :message="problem ?? puzzle.problem ?? puzzle.value?.notice ?? null" />
  <FeltAndPanel
    v-if="puzzle.value && question"
    :round="puzzle.value.round"
    :shown="puzzle.value.round.events.length"
  >
    <template #under>
      <div ref="dock" class="dock" tabindex="-1">
        <p aria-live="polite" aria-atomic="true">
          <template v-if="attempt"
            >Your answer:
            <b>{{ wordsFor(question.position, attempt.choice.answer).label }}</b></template
          ><template v-else>
            <span class="visually-hidden">{{ narrate(puzzle.value.round).join(' ') }}</span>
            {{ narrateQuestion(puzzle.value.round) }}
          </template>
        </p>
        <AppButton
          v-if="attempt"
          variant="primary"
          large
          keys="Enter N"
          :inactive="puzzle.pending"
          @click="puzzle.again"
        >
          Next position
        </AppButton>
        <component
          :is="ui?.Controls"
          v-else
          v-model:draft="draft"
          :question="question"
          :inactive="puzzle.pending"
          @answer="answer"
        />
      </div>
    </template>
    <PuzzlePanel :puzzle="puzzle.value" :question="question" :attempt="attempt" />
  </FeltAndPanel>
  <GradingProgress v-else-if="puzzle.pending" />
</template>

<style scoped>
.dock {
  display: grid;
  grid-template: minmax(2.8em, auto) minmax(4.6em, auto) / minmax(0, 1fr);
  place-items: center;
}

p {
  text-align: center;
}
</style>
