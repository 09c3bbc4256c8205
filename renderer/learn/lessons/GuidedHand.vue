<script setup lang="ts">
/**
 * One hand of a lesson, on the real felt with the real controls. The Duke speaks whenever the cards
 * rest. The `after` slot has the buttons for the last step, and the default one is the side panel.
 */
import { computed, onMounted, ref, shallowRef, useTemplateRef, watch } from 'vue';
import { uiOf } from '#renderer/games/game.ts';
import { beginMoment, tooSoon } from '#renderer/kit/input/moment.ts';
import { useDealing } from '#renderer/felt/use-dealing.ts';
import { sameAnswer } from '#shared/game.ts';
import type { HandView, StepView } from '#shared/lessons.ts';
import { narrate } from '#shared/narration.ts';
import AppButton from '#renderer/kit/AppButton.vue';
import FeltAndPanel from '#renderer/felt/FeltAndPanel.vue';
import DukeSays from './DukeSays.vue';

const props = defineProps<{ hand: HandView }>();
const emit = defineEmits<{ pass: [] }>();

const { round, steps } = props.hand;
const ui = uiOf(round.game);
const narration = computed(() => narrate(props.hand.round));

const at = ref(0);
const misses = ref(0);
const draft = shallowRef(ui.drafts?.practice);
const dock = useTemplateRef('dock');

const step = computed(() => steps[at.value] as StepView);
const task = computed(() => step.value.task);
const dealt = useDealing(round, () => step.value.shown);
const isDealing = computed(() => dealt.shown < step.value.shown);
const isLast = computed(() => at.value === steps.length - 1);
/** The chips go down with the deal, since a step before it may ask what to bet. */
const onFelt = computed(() => {
  const { round } = props.hand;
  const seats = round.setup.seats.map((seat) => ({ ...seat, bet: 0 }));
  return step.value.shown > 0 ? round : { ...round, setup: { ...round.setup, seats } };
});

function answer(isRight: boolean): void {
  misses.value = isRight ? 0 : misses.value + 1;
  if (isRight) at.value++;
}

/** The controls come and go, so the keyboard's place is kept for them. */
function catchFocus(): void {
  if (document.activeElement === document.body) dock.value?.focus();
}

watch([at, isDealing], beginMoment, { immediate: true });
watch([at, isDealing], catchFocus, { flush: 'post' });
watch(
  () => isLast.value && !isDealing.value,
  (isPassed) => isPassed && emit('pass'),
  { immediate: true },
);
onMounted(catchFocus);
</script>

<template>
  <FeltAndPanel :round="onFelt" v-bind="dealt" :draft="draft">
    <template #under>
      <div
        ref="dock"
        class="dock"
        role="group"
        aria-label="Controls"
        tabindex="-1"
        :data-waiting="tooSoon || isDealing || undefined"
      >
        <div class="visually-hidden" role="log" aria-live="polite" aria-label="The round so far">
          <p v-for="(text, index) in narration.slice(0, dealt.shown)" :key="index">{{ text }}</p>
        </div>
        <DukeSays
          :words="isDealing ? null : step.say"
          :correction="misses > 0 ? task?.otherwise : undefined"
          :repeats="misses"
        />
        <div v-if="!isDealing" class="answers">
          <component
            :is="ui.Controls"
            v-if="task?.type === 'move'"
            v-model:draft="draft"
            :question="task.question"
            :inactive="false"
            @answer="answer(sameAnswer(task.right, $event))"
          />
          <template v-else-if="task">
            <AppButton
              v-for="choice in task.choices"
              :key="choice"
              variant="ivory"
              large
              :inactive="tooSoon"
              @click="answer(choice === task.right)"
            >
              {{ choice }}
            </AppButton>
          </template>
          <slot v-else-if="isLast" name="after" :inactive="tooSoon" />
          <AppButton v-else variant="primary" large keys="Enter" :inactive="tooSoon" @click="at++">
            Go on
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
