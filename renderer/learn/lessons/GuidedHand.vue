<script setup lang="ts">
/**
 * One hand of a lesson, on the real felt with the real controls. The Duke speaks whenever the cards
 * rest. The `after` slot has the buttons for the last step, and the default one is the side panel.
 */
import { computed, onMounted, shallowRef, useTemplateRef, watch } from 'vue';
import { useDealing } from '#renderer/felt/dealing.ts';
import FeltAndPanel from '#renderer/felt/FeltAndPanel.vue';
import { uiOf } from '#renderer/games/game.ts';
import AppButton from '#renderer/kit/AppButton.vue';
import { beginMoment, tooSoon } from '#renderer/kit/input.ts';
import { provideUnit } from '#renderer/kit/unit.ts';
import { describeHint } from '#shared/games/advice-text.ts';
import type { Given, Turn } from '#shared/exercises.ts';
import { narrate } from '#shared/games/narration.ts';
import { say, sentences, t } from '#shared/words/say.ts';
import { useExercises } from '../exercises.ts';
import DukeSays from './DukeSays.vue';

const props = defineProps<{ turn: Turn<'lesson'>; name: string }>();
const { lesson } = useExercises();

const step = computed(() => props.turn.ask);
// Each step brings a copy of the same round.
const { round } = step.value;
provideUnit(() => round.setup);
const ui = uiOf(round.game);
const draft = shallowRef(ui.drafts?.practice);
const dock = useTemplateRef('dock');

const { dealt, dealOn } = useDealing();
watch(
  () => step.value.shown,
  (shown) => dealOn({ ...round, events: round.events.slice(0, shown) }),
  { immediate: true },
);
const isDealing = computed(() => dealt.shown < step.value.shown);
const isWaiting = computed(() => tooSoon.value || lesson.pending);

/** The person's chips go down with the deal, since a step before it may ask what to bet. */
const onFelt = computed(() => {
  const own = round.setup.seats.findIndex(({ computer }) => !computer);
  const seats = round.setup.seats.map((seat, at) => ({
    ...seat,
    name: at === own ? props.name : seat.name,
    bet: step.value.shown > 0 || at < own ? seat.bet : 0,
  }));
  return { ...round, setup: { ...round.setup, seats } };
});
const narration = computed(() => narrate(onFelt.value));

const correction = computed(() => {
  const { hint, reason } = lesson.judgement?.feedback ?? {};
  const { question } = step.value;
  if (!hint || !question) return reason && say(reason);
  const words = describeHint(question.position, hint, question.stake);
  return say(sentences(words.verdict, reason ?? words.reason));
});

const answer = (given: Given): void => void lesson.answer(given, { goOn: true });

/** The controls come and go, so the keyboard's place is kept for them. */
function catchFocus(): void {
  if (document.activeElement === document.body) dock.value?.focus();
}

const moment = [() => step.value.say.code, isDealing];
watch(moment, beginMoment, { immediate: true });
watch(moment, catchFocus, { flush: 'post' });
// The last remark passes the hand as soon as it is said, and stays in sight.
watch(
  () => step.value.endsHand && !isDealing.value,
  (isSaid) => isSaid && void lesson.answer(null),
  { immediate: true },
);
onMounted(catchFocus);
</script>

<template>
  <FeltAndPanel :round="onFelt" :shown="dealt.shown" :moving="dealt.moving" :draft="draft">
    <template #under>
      <div
        ref="dock"
        class="dock"
        role="group"
        :aria-label="t('learn.lesson.controls')"
        tabindex="-1"
        :data-waiting="isWaiting || isDealing || undefined"
      >
        <div
          class="visually-hidden"
          role="log"
          aria-live="polite"
          :aria-label="t('learn.lesson.log')"
        >
          <p v-for="(text, index) in narration.slice(0, dealt.shown)" :key="index">{{ text }}</p>
        </div>
        <DukeSays
          :words="isDealing ? null : say(step.say)"
          :correction="correction"
          :turn="turn.id"
        />
        <div v-if="!isDealing" class="answers">
          <component
            :is="ui.Controls"
            v-if="step.question"
            v-model:draft="draft"
            :question="step.question"
            :inactive="false"
            @answer="answer"
          />
          <template v-else-if="step.choices">
            <AppButton
              v-for="(choice, index) in step.choices"
              :key="index"
              variant="ivory"
              large
              :inactive="isWaiting"
              @click="answer(index)"
            >
              {{ say(choice) }}
            </AppButton>
          </template>
          <slot v-else-if="step.endsHand" name="after" :inactive="isWaiting" />
          <AppButton
            v-else
            variant="primary"
            large
            keys="Enter"
            :inactive="isWaiting"
            @click="answer(null)"
          >
            {{ t('learn.goOn') }}
          </AppButton>
        </div>
      </div>
    </template>
    <slot />
  </FeltAndPanel>
</template>

<style scoped>
.dock {
  display: grid;
  grid-template: minmax(5.6em, auto) minmax(4.6em, auto) / minmax(0, 1fr);
  gap: 0.2em;
}

.answers {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 0.7em;
}
</style>
