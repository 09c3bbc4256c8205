<script setup lang="ts">
/** Where a puzzle comes from, how the answer did, and how much is left to learn. */
import { Check, CircleCheck, CircleX } from '@lucide/vue';
import { computed } from 'vue';
import { formatDollars } from '#shared/numbers.ts';
import { SOLVES_NEEDED, type Attempt, type Puzzle } from '#shared/review.ts';
import type { Question } from '#shared/round.ts';
import { counted, formatCount } from '../review/words.ts';
import AdvicePanel from '../coach/AdvicePanel.vue';

const props = defineProps<{ puzzle: Puzzle; question: Question; attempt: Attempt | null }>();

const streak = computed(() => Math.min((props.attempt ?? props.puzzle).streak, SOLVES_NEEDED));
const isSolved = computed(() => props.attempt?.choice.grade === 'best');
const verdict = computed(() => {
  if (!isSolved.value) return 'Not this time';
  return streak.value < SOLVES_NEEDED ? 'Right' : 'Learnt';
});

const origin = computed(() => {
  const { past } = props.puzzle;
  if (!past) return 'The two choices are close here, but one of them is better.';
  const when = past.times === 1 ? '' : `${formatCount(past.times)} times, most recently `;
  return `You went wrong here ${when}in round ${past.round}. It cost ${formatDollars(past.cost, 2)}.`;
});

const standing = computed(() => {
  const { kind, mistakes } = props.puzzle;
  const gained = Number(kind === 'mistake' && streak.value === SOLVES_NEEDED && mistakes.left > 0);
  const [learnt, left] = [mistakes.learnt + gained, mistakes.left - gained];
  const done = learnt > 0 ? `, and ${formatCount(learnt)} learnt` : '';
  if (left > 0) return `${counted(left, 'mistake')} to put right${done}.`;
  return learnt > 0
    ? 'You have put every mistake right. Close calls will keep you sharp.'
    : 'Mistakes that you make at the table come back here. You have none, so try the close calls.';
});
</script>

<template>
  <div class="block">
    <h2>{{ puzzle.kind === 'mistake' ? 'Your mistake' : 'A close call' }}</h2>
    <p class="small muted">{{ origin }}</p>
  </div>
  <div class="block answer" role="status" aria-label="The coach">
    <template v-if="attempt">
      <p class="verdict" :class="{ solved: isSolved }">
        <component :is="isSolved ? CircleCheck : CircleX" aria-hidden="true" />{{ verdict }}
      </p>
      <AdvicePanel
        class="advice"
        :position="question.position"
        :advice="attempt.advice"
        :stake="question.stake"
        :chosen="attempt.choice.answer"
      />
    </template>
    <p v-else class="waiting small muted">
      Find the best choice. The coach will then show what each is worth.
    </p>
  </div>
  <div class="block">
    <p class="streak small">
      Solved {{ streak }} of {{ SOLVES_NEEDED }} times running
      <span
        v-for="solve in SOLVES_NEEDED"
        :key="solve"
        :class="{ done: solve <= streak }"
        aria-hidden="true"
      >
        <Check v-if="solve <= streak" />
      </span>
    </p>
    <p class="small muted">{{ standing }}</p>
  </div>
</template>

<style scoped>
.block {
  display: grid;
  align-content: start;
  gap: 0.5em;
  padding: 0.9em;
}

h2 {
  color: var(--gold-light);
  font-size: 1.2em;
}

.answer {
  flex: 1;
  border-block: 1px solid var(--line);
}

.answer:has(.waiting) {
  align-content: center;
  text-align: center;
  text-wrap: balance;
}

.verdict {
  display: flex;
  align-items: center;
  gap: 0.35em;
  color: var(--lose);
  font: 600 1.3em / 1.2 var(--display);
}

.solved {
  color: var(--win);
}

.advice {
  font-size: 0.9em;
}

.advice :deep(.choice) {
  line-height: 1.2;
  white-space: normal;
}

.advice :deep(.chances) {
  flex-wrap: wrap;
  column-gap: 0.7em;
}

.streak {
  display: flex;
  align-items: center;
  gap: 0.3em;
  font-weight: 600;
}

.streak span {
  display: grid;
  place-items: center;
  width: 1.4em;
  height: 1.4em;
  border: 1px solid var(--line-strong);
  border-radius: 50%;
}

.streak span:first-of-type {
  margin-left: auto;
}

.streak .done {
  forced-color-adjust: none;
  border-color: var(--win);
  background: var(--win);
  color: var(--ink);
}
</style>
