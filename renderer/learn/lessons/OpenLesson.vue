<script setup lang="ts">
/** One lesson, from the hand where it was left to its end. */
import { X } from '@lucide/vue';
import { computed } from 'vue';
import AppButton from '#renderer/kit/AppButton.vue';
import WaitingNote from '#renderer/kit/WaitingNote.vue';
import { useNavigation } from '#renderer/shell/navigation.ts';
import { gameName } from '#shared/game.ts';
import type { LessonSummary } from '#shared/lessons.ts';
import { say, t } from '#shared/words/say.ts';
import DrillHeading from '../drills/DrillHeading.vue';
import { beginDrill, houseInForce } from '../drills/drills.ts';
import { useExercises } from '../exercises.ts';
import GuidedHand from './GuidedHand.vue';
import { useLessons } from './lessons.ts';

const props = defineProps<{ lesson: LessonSummary; name: string }>();
const navigation = useNavigation();
const lessons = useLessons();
const run = useExercises().lesson;

const turn = computed(() => run.view?.turn);
const at = computed(() => turn.value?.ask.hand ?? 0);
const isOver = computed(() => run.upcoming?.turn === null);
const next = computed(() => {
  const course = lessons.list.filter(({ game }) => game === props.lesson.game);
  return course[course.findIndex(({ id }) => id === props.lesson.id) + 1];
});

const onward = computed(() => {
  if (props.lesson.drill) return t('learn.lesson.drill');
  return next.value ? t('learn.lesson.next') : t('learn.lesson.play');
});

function goOn(): void {
  const { game, drill: topic } = props.lesson;
  if (next.value && !topic) return lessons.begin(next.value);
  const house = houseInForce(game, run.choice?.playerId);
  run.leave();
  if (topic) beginDrill({ house, topic });
  else navigation.show('lobby');
}
</script>

<template>
  <GuidedHand v-if="turn" :key="at" :turn="turn" :name="name">
    <template #after="{ inactive }">
      <AppButton
        v-if="at < lesson.hands - 1"
        variant="primary"
        large
        keys="Enter"
        :inactive="inactive"
        @click="run.next"
      >
        {{ t('learn.nextHand') }}
      </AppButton>
      <template v-else>
        <AppButton large :inactive="inactive" @click="run.leave">{{
          t('learn.lesson.all')
        }}</AppButton>
        <AppButton variant="primary" large keys="Enter" :inactive="inactive" @click="goOn">
          {{ onward }}
        </AppButton>
      </template>
    </template>

    <DrillHeading
      :name="say(lesson.title)"
      :marks="Array(isOver ? lesson.hands : at).fill(null)"
      :length="lesson.hands"
      :at="isOver ? undefined : at"
      @leave="run.leave"
    >
      <b v-if="isOver" class="over">{{ t('learn.lesson.over') }}</b>
      <template v-else>{{
        t('learn.lesson.hand', { game: gameName(lesson.game), hand: at + 1, hands: lesson.hands })
      }}</template>
    </DrillHeading>
    <section class="notes" :aria-label="t('learn.lesson.notes')" tabindex="0">
      <dl>
        <template v-for="[heading, note] in turn.ask.notes" :key="heading.code">
          <dt>{{ say(heading) }}</dt>
          <dd>{{ say(note) }}</dd>
        </template>
      </dl>
    </section>
    <p class="small muted free">{{ t('learn.lesson.free') }}</p>
  </GuidedHand>
  <WaitingNote v-else :text="run.pending ? t('learn.opening') : ''">
    <AppButton variant="quiet" :icon="X" keys="Escape" @click="run.leave">{{
      t('learn.leave')
    }}</AppButton>
  </WaitingNote>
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
</style>
