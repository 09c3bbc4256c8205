<script setup lang="ts">
/**
 * One position on the real felt, to be answered as at the table. Once it is, the `after` slot takes
 * the controls' place. The default slot is the panel beside the felt.
 */
import { computed, nextTick, shallowRef, useTemplateRef, watch } from 'vue';
import { uiOf } from '#renderer/games/game.ts';
import { beginMoment, tooSoon } from '#renderer/kit/input.ts';
import { wordsFor } from '#shared/games/advice-text.ts';
import type { Puzzle } from '#shared/drills.ts';
import type { Answer } from '#shared/game.ts';
import { narrate, narrateQuestion } from '#shared/games/narration.ts';
import { msg } from '#shared/words/say.ts';
import RichText from '#renderer/kit/RichText.vue';
import FeltAndPanel from '#renderer/felt/FeltAndPanel.vue';
import PuzzleTerms from './PuzzleTerms.vue';

const props = defineProps<{ puzzle: Puzzle; answered: Answer | null; inactive?: boolean }>();
defineEmits<{ answer: [answer: Answer] }>();

const ui = computed(() => uiOf(props.puzzle.game));
const draft = shallowRef<Answer>();
const dock = useTemplateRef('dock');

// The controls are replaced, so the keyboard's place is kept for it.
watch(
  [() => props.puzzle, () => props.answered],
  async () => {
    const hadFocus = dock.value?.contains(document.activeElement);
    draft.value = ui.value.drafts?.practice;
    if (props.answered === null) beginMoment();
    await nextTick();
    if (hadFocus) dock.value?.focus();
  },
  { immediate: true },
);
</script>

<template>
  <FeltAndPanel :round="puzzle" :shown="puzzle.events.length" :draft="answered ?? draft">
    <template #under>
      <div ref="dock" class="dock" tabindex="-1" :data-waiting="tooSoon || inactive || undefined">
        <p aria-live="polite" aria-atomic="true">
          <RichText v-if="answered !== null" :message="msg('learn.yourAnswer', { move: '' })">
            <template #move
              ><b>{{ wordsFor(puzzle.question.position, answered).label }}</b></template
            >
          </RichText>
          <template v-else>
            <span class="visually-hidden">{{ narrate(puzzle).join(' ') }}</span>
            {{ narrateQuestion(puzzle) }}
            <slot name="aid" />
          </template>
        </p>
        <div v-if="answered !== null" class="after"><slot name="after" /></div>
        <component
          :is="ui.Controls"
          v-else
          v-model:draft="draft"
          :question="puzzle.question"
          :inactive="inactive"
          @answer="$emit('answer', $event)"
        />
      </div>
    </template>
    <slot />
    <PuzzleTerms v-if="answered === null" :puzzle="puzzle" />
  </FeltAndPanel>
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

.after {
  display: flex;
  align-items: center;
  gap: 0.7em;
}
</style>
