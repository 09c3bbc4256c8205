<script setup lang="ts">
/** One lesson, from the hand where it was left to its end. */
import { Check, X } from '@lucide/vue';
import { computed, ref } from 'vue';
import { bridge } from '#renderer/bridge.ts';
import { useLessons } from '#renderer/stores/lessons.ts';
import { GAME_NAMES } from '#renderer/words.ts';
import { isFinished, type LessonSummary } from '#shared/lessons.ts';
import AppButton from '../base/AppButton.vue';
import ProblemNote from '../base/ProblemNote.vue';
import { useReply } from '../review/use-reply.ts';
import GuidedHand from './GuidedHand.vue';

const props = defineProps<{ lesson: LessonSummary; playerId: string }>();
const lessons = useLessons();

const lessonId = props.lesson.id;
const view = useReply(() => bridge.lesson({ playerId: props.playerId, lessonId }));
const at = ref(isFinished(props.lesson) ? 0 : props.lesson.played);
const isOver = ref(false);

const hand = computed(() => view.value?.hands[at.value]);
const isLastHand = computed(() => at.value === props.lesson.hands - 1);
const next = computed(() => lessons.list[lessons.list.findIndex(({ id }) => id === lessonId) + 1]);

function pass(): void {
  isOver.value = isLastHand.value;
  void lessons.passHand(lessonId, at.value);
}
</script>

<template>
  <GuidedHand v-if="hand" :key="at" :hand="hand" @pass="pass">
    <template #after="{ inactive }">
      <AppButton
        v-if="!isLastHand"
        variant="primary"
        large
        keys="Enter"
        :inactive="inactive"
        @click="at++"
      >
        Next hand
      </AppButton>
      <template v-else>
        <AppButton
          :variant="next ? undefined : 'primary'"
          large
          :keys="next ? undefined : 'Enter'"
          :inactive="inactive"
          @click="lessons.openId = null"
        >
          All lessons
        </AppButton>
        <AppButton
          v-if="next"
          variant="primary"
          large
          keys="Enter"
          :inactive="inactive"
          @click="lessons.begin(next)"
        >
          Next lesson
        </AppButton>
      </template>
    </template>

    <div class="about">
      <p class="eyebrow">{{ GAME_NAMES[lesson.game] }}</p>
      <h2>{{ lesson.title }}</h2>
      <div class="hands" aria-hidden="true">
        <span v-for="n in lesson.hands" :key="n" :class="{ reached: n <= at + 1 }" />
      </div>
      <p class="small progress" :class="{ over: isOver }" role="status">
        <template v-if="isOver"><Check aria-hidden="true" /> Lesson finished</template>
        <template v-else>Hand {{ at + 1 }} of {{ lesson.hands }}, with practice chips</template>
      </p>
    </div>
    <section class="notes" aria-label="Notes" tabindex="0">
      <dl>
        <template v-for="[heading, note] in view.value?.notes" :key="heading">
          <dt>{{ heading }}</dt>
          <dd>{{ note }}</dd>
        </template>
      </dl>
    </section>
    <AppButton class="leave" variant="quiet" :icon="X" keys="Escape" @click="lessons.openId = null">
      Leave
    </AppButton>
  </GuidedHand>
  <div v-else class="waiting">
    <ProblemNote v-if="view.problem" :message="view.problem" />
    <p v-else class="muted" role="status">Laying out the cards…</p>
    <AppButton variant="quiet" :icon="X" keys="Escape" @click="lessons.openId = null">
      Leave
    </AppButton>
  </div>
</template>

<style scoped>
.about {
  display: grid;
  gap: 0.4em;
  padding: 1em;
  border-bottom: 1px solid var(--line);
}

h2 {
  color: var(--gold-light);
  font-size: 1.3em;
}

.hands {
  display: flex;
  gap: 0.3em;
  margin-top: 0.3em;
}

.hands span {
  flex: 1;
  height: 0.3em;
  border-radius: 0.15em;
  background: var(--line);
}

.hands .reached {
  background: var(--gold);
}

.progress {
  display: flex;
  align-items: center;
  gap: 0.3em;
  color: var(--muted);
}

.over {
  color: var(--win);
  font-weight: 600;
}

.notes {
  flex: 1;
  padding: 0 1em;
  overflow: auto;
  outline-offset: -0.2em;
}

dt {
  margin-top: 0.9em;
  color: var(--gold);
  font-size: 0.875em;
  font-weight: 600;
}

dd {
  font-size: 0.875em;
}

.leave {
  margin: 0.4em;
}

.waiting {
  display: grid;
  flex: 1;
  place-content: center;
  gap: 0.5em;
}
</style>
