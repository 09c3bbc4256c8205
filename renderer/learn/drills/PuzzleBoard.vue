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
import type { RoundProgress } from '#shared/round.ts';
import { msg, t } from '#shared/words/say.ts';
import RichText from '#renderer/kit/RichText.vue';
import { useDealing } from '#renderer/felt/dealing.ts';
import FeltAndPanel from '#renderer/felt/FeltAndPanel.vue';
import PuzzleTerms from './PuzzleTerms.vue';

const props = defineProps<{
  puzzle: Puzzle;
  answered: Answer | null;
  /** The round since the answer, where it is played out. It may ask again. */
  playedOn?: RoundProgress;
  inactive?: boolean;
}>();
defineEmits<{ answer: [answer: Answer] }>();

const ui = computed(() => uiOf(props.puzzle.game));
const draft = shallowRef<Answer>();
const dock = useTemplateRef('dock');

const round = computed(() => props.playedOn ?? props.puzzle);
const { dealt, lay, dealOn } = useDealing();
watch(round, (round) => (props.playedOn ? dealOn(round) : lay(round)), { immediate: true });

/** What waits for an answer, once the cards are at rest. */
const question = computed(() =>
  dealt.playing || (props.answered !== null && !props.playedOn) ? null : round.value.question,
);
const isWaiting = computed(() => tooSoon.value || props.inactive || dealt.playing);
const told = computed(() => narrate(round.value).slice(0, dealt.shown));

// The controls are replaced, so the keyboard's place is kept for it.
watch(
  [round, question],
  async () => {
    const hadFocus = dock.value?.contains(document.activeElement);
    draft.value = ui.value.drafts?.practice;
    if (question.value || props.playedOn) beginMoment();
    await nextTick();
    if (hadFocus) dock.value?.focus();
  },
  { immediate: true },
);
</script>

<template>
  <FeltAndPanel
    :round="round"
    :shown="dealt.shown"
    :moving="dealt.moving"
    :draft="playedOn ? undefined : (answered ?? draft)"
  >
    <template #under>
      <div ref="dock" class="dock" tabindex="-1" :data-waiting="isWaiting || undefined">
        <div class="visually-hidden" role="log" :aria-label="t('learn.lesson.log')">
          <p v-for="(text, index) in playedOn ? told.slice(puzzle.events.length) : []" :key="index">
            {{ text }}
          </p>
        </div>
        <p aria-live="polite" aria-atomic="true">
          <template v-if="question">
            <span v-if="!playedOn" class="visually-hidden">{{ told.join(' ') }}</span>
            {{ narrateQuestion(round) }}
            <span v-if="playedOn" class="aside small muted">{{ t('learn.playOn') }}</span>
            <slot v-else name="aid" />
          </template>
          <slot v-else-if="playedOn && !dealt.playing" name="result" />
          <RichText
            v-else-if="answered !== null && !playedOn"
            :message="msg('learn.yourAnswer', { move: '' })"
          >
            <template #move
              ><b>{{ wordsFor(puzzle.question.position, answered).label }}</b></template
            >
          </RichText>
        </p>
        <component
          :is="ui.Controls"
          v-if="question"
          v-model:draft="draft"
          :question="question"
          :inactive="inactive"
          @answer="$emit('answer', $event)"
        />
        <div v-else-if="!dealt.playing" class="after">
          <slot name="after" :is-waiting="isWaiting" />
        </div>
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

.aside {
  display: block;
}

.after {
  display: flex;
  align-items: center;
  gap: 0.7em;
}
</style>
