<script setup lang="ts">
/** Where a hand comes from, and how its answer did. */
import { computed } from 'vue';
import { useNavigation } from '#renderer/shell/navigation.ts';
import type { Hint } from '#shared/advice.ts';
import { SOLVES_NEEDED, type Attempt, type DrillHand } from '#shared/drills.ts';
import { formatDollars } from '#shared/numbers.ts';
import WholeSums from '#renderer/kit/WholeSums.vue';
import AdvicePanel from '#renderer/coach/AdvicePanel.vue';
import { formatCount } from '#renderer/kit/format.ts';
import DrillVerdict from './DrillVerdict.vue';

const props = defineProps<{
  hand: DrillHand;
  attempt: Attempt | null;
  playerId: string;
  /** What to look for, said until the answer is in. */
  task: string;
  /** The drill looks for the count's move. */
  byCount: boolean;
}>();
const navigation = useNavigation();

const question = computed(() => props.hand.puzzle.question);
const isCleared = computed(
  () => !!props.hand.past && (props.attempt?.streak ?? 0) >= SOLVES_NEEDED,
);

function headline({ verdict, choice }: Attempt): string {
  if (verdict === 'allowed') return 'No mistake';
  if (verdict === 'right') return isCleared.value ? 'Cleared' : 'Right';
  return choice.grade === 'close' ? 'Close' : 'Not this time';
}

/** It leads with the move that the drill wanted, but still grades by the person's own standard. */
function adviceOf({ verdict, hint }: Attempt): Hint {
  if (verdict !== 'allowed') return hint;
  return { ...hint, advised: hint.best, standard: props.byCount ? 'count' : 'perfect' };
}

const origin = computed(() => {
  const { past } = props.hand;
  if (!past) return null;
  const cost = formatDollars(past.cost, 2);
  const slip = past.isCostly ? 'went wrong' : 'missed a close call';
  return past.times === 1
    ? `You ${slip} here once. It cost ${cost}.`
    : `You ${slip} here ${formatCount(past.times)} times. Together they cost ${cost}.`;
});
const toClear = computed(() => {
  const streak = props.attempt?.streak ?? props.hand.past?.streak;
  return streak ? 'Once more clears it.' : 'Get it right twice to clear it.';
});
</script>

<template>
  <div class="block answer" role="status" aria-label="The coach">
    <template v-if="attempt">
      <DrillVerdict :verdict="attempt.verdict">{{ headline(attempt) }}</DrillVerdict>
      <p v-if="attempt.verdict === 'allowed'" class="small">
        Your move is fine by the {{ attempt.hint.standard }}. The point goes to a better one:
      </p>
      <AdvicePanel
        class="advice"
        :position="question.position"
        :advice="adviceOf(attempt)"
        :stake="question.stake"
        :chosen="attempt.choice.answer"
        tight
      />
    </template>
    <p v-else class="waiting small muted">
      {{ hand.isRepeat ? 'Here is that hand again. This go is not scored.' : task }}
    </p>
  </div>
  <div v-if="hand.past && origin" class="block past small">
    <p class="muted"><WholeSums :text="isCleared ? origin : `${origin} ${toClear}`" /></p>
    <button type="button" @click="navigation.review(playerId, hand.past.line)">
      See {{ hand.past.times > 1 ? 'the latest, ' : '' }}round {{ formatCount(hand.past.round) }}
    </button>
  </div>
</template>

<style scoped>
.block {
  display: grid;
  align-content: start;
  gap: 0.5em;
  padding: 0.8em 0.9em;
}

.answer {
  flex: 1;
}

.answer:has(.waiting) {
  align-content: center;
  text-align: center;
}

.waiting {
  text-wrap: balance;
}

.advice {
  font-size: 0.9em;
}

.past {
  justify-items: start;
  gap: 0.1em;
  padding-inline: 1.1em;
  border-top: 1px solid var(--line);
}

button {
  min-height: 24px;
  color: var(--gold-light);
  text-decoration: underline;
  text-underline-offset: 0.2em;
}
</style>
