<script setup lang="ts">
/** One lesson, from the hand where it was left to its end. */
import { X } from '@lucide/vue';
import { computed, ref } from 'vue';
import { bridge } from '#renderer/bridge.ts';
import { useLessons } from './lessons.ts';
import { useNavigation } from '#renderer/shell/navigation.ts';
import { GAME_NAMES } from '#renderer/words.ts';
import { isFinished, type LessonSummary } from '#shared/lessons.ts';
import AppButton from '#renderer/kit/AppButton.vue';
import ProblemNote from '#renderer/kit/ProblemNote.vue';
import DrillHeading from '../drills/DrillHeading.vue';
import { useReply } from '#renderer/kit/use-reply.ts';
import GuidedHand from './GuidedHand.vue';

const props = defineProps<{ lesson: LessonSummary; playerId: string; name: string }>();
const navigation = useNavigation();
const lessons = useLessons();

const lessonId = props.lesson.id;
const view = useReply(() => {
  // The hands bear the learner's name.
  void props.name;
  return bridge.lesson({ playerId: props.playerId, lessonId });
});
const at = ref(isFinished(props.lesson) ? 0 : props.lesson.played);
const isOver = ref(false);

const hand = computed(() => view.value?.hands[at.value]);
const isLastHand = computed(() => at.value === props.lesson.hands - 1);
const next = computed(() => {
  const course = lessons.list.filter(({ game }) => game === props.lesson.game);
  return course[course.findIndex(({ id }) => id === lessonId) + 1];
});

function goAndPlay(): void {
  lessons.openId = null;
  navigation.show('lobby');
}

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
        <AppButton large :inactive="inactive" @click="lessons.openId = null">All lessons</AppButton>
        <AppButton
          variant="primary"
          large
          keys="Enter"
          :inactive="inactive"
          @click="next ? lessons.begin(next) : goAndPlay()"
        >
          {{ next ? 'Next lesson' : 'Go and play' }}
        </AppButton>
      </template>
    </template>

    <DrillHeading
      :name="lesson.title"
      :marks="Array(isOver ? lesson.hands : at).fill(null)"
      :length="lesson.hands"
      :at="isOver ? undefined : at"
      @leave="lessons.openId = null"
    >
      <b v-if="isOver" class="over">Lesson finished</b>
      <template v-else
        >{{ GAME_NAMES[lesson.game] }}, hand {{ at + 1 }} of {{ lesson.hands }}</template
      >
    </DrillHeading>
    <section class="notes" aria-label="Notes" tabindex="0">
      <dl>
        <template v-for="[heading, note] in view.value?.notes" :key="heading">
          <dt>{{ heading }}</dt>
          <dd>{{ note }}</dd>
        </template>
      </dl>
    </section>
    <p class="small muted free">These are practice chips: your money is safe.</p>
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

.free {
  margin: 0.8em 1.1em;
}

.waiting {
  display: grid;
  flex: 1;
  place-content: center;
  gap: 0.5em;
}
</style>
