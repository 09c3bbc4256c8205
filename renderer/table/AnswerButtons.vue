<script setup lang="ts">
/** A button for each move, always in its place. It works while the question allows that move. */
import { computed } from 'vue';
import { tooSoon } from '#renderer/kit/input/moment.ts';
import { wordsFor } from '#shared/advice-text.ts';
import type { Answer } from '#shared/game.ts';
import type { Question } from '#shared/round.ts';
import type { MoveWords } from '#shared/wording.ts';
import AppButton from '#renderer/kit/AppButton.vue';

const props = defineProps<{ moves: MoveWords[]; question: Question | null; inactive: boolean }>();
defineEmits<{ answer: [answer: Answer] }>();

const buttons = computed(() => {
  const { moves, question } = props;
  return moves.map(({ label, key }) => ({
    label,
    keys: key ?? undefined,
    answer: question?.legal.find((answer) => wordsFor(question.position, answer).key === key),
  }));
});
</script>

<template>
  <div class="offer">
    <!-- They look alike, so that none seems to be advised. -->
    <AppButton
      v-for="{ label, keys, answer } in buttons"
      :key="keys"
      variant="ivory"
      large
      :keys="keys"
      :inactive="inactive || tooSoon || answer === undefined"
      @click="$emit('answer', answer!)"
    >
      {{ label }}
    </AppButton>
  </div>
</template>

<style scoped>
.offer {
  display: flex;
  gap: 0.7em;
}

.button {
  width: 7.4em;
}
</style>
