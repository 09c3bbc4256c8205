<script setup lang="ts">
/** The hand to answer, with a reminder of its game's aim and no word of how the others went. */
import { uiOf } from '#renderer/games/game.ts';
import { useNavigation } from '#renderer/shell/navigation.ts';
import { useRoom } from '#renderer/room.ts';
import { GAME_NAMES } from '#renderer/words.ts';
import { HANDS_A_DAY } from '#shared/daily.ts';
import type { Puzzle } from '#shared/drills.ts';
import type { Answer } from '#shared/game.ts';
import AppButton from '#renderer/kit/AppButton.vue';
import DrillHeading from '#renderer/learn/drills/DrillHeading.vue';
import PuzzleBoard from '#renderer/learn/drills/PuzzleBoard.vue';

defineProps<{ hand: number; puzzle: Puzzle; inactive: boolean }>();
defineEmits<{ answer: [answer: Answer]; leave: [] }>();
const room = useRoom();
const navigation = useNavigation();
</script>

<template>
  <PuzzleBoard
    :puzzle="puzzle"
    :answered="null"
    :inactive="inactive"
    @answer="$emit('answer', $event)"
  >
    <DrillHeading
      :name="GAME_NAMES[puzzle.game]"
      :marks="Array(hand).fill(null)"
      :length="HANDS_A_DAY"
      :at="hand"
      @leave="$emit('leave')"
    >
      Hand {{ hand + 1 }} of {{ HANDS_A_DAY }}
    </DrillHeading>
    <div class="notes">
      <p>{{ uiOf(puzzle.game).rules(room.rulebook).aim }}</p>
      <p class="muted">
        Your first answer counts. You will see how you did at the end. If you leave, your place is
        kept.
      </p>
      <AppButton keys="R" @click="navigation.open('rules', puzzle.game)">How to play</AppButton>
    </div>
  </PuzzleBoard>
</template>

<style scoped>
.notes {
  display: grid;
  flex: 1;
  align-content: start;
  gap: 0.9em;
  padding: 1em;
  font-size: 0.9em;
}
</style>
