<script setup lang="ts">
/** The hand to answer, with a reminder of its game's aim and no word of how the others went. */
import { uiOf } from '#renderer/games/game.ts';
import { useNavigation } from '#renderer/shell/navigation.ts';
import { useRoom } from '#renderer/room.ts';
import { HANDS_A_DAY } from '#shared/daily.ts';
import type { Puzzle } from '#shared/drills.ts';
import { gameName, type Answer } from '#shared/game.ts';
import { say, t } from '#shared/words/say.ts';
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
      :name="say(gameName(puzzle.game))"
      :marks="Array(hand).fill(null)"
      :length="HANDS_A_DAY"
      :at="hand"
      @leave="$emit('leave')"
    >
      {{ t('today.hand', { hand: hand + 1, hands: HANDS_A_DAY }) }}
    </DrillHeading>
    <div class="notes">
      <p>{{ uiOf(puzzle.game).rules(room.rulebook, puzzle.setup.rules).aim }}</p>
      <p class="muted">
        {{ t('today.oneAnswer') }}
      </p>
      <AppButton keys="R" @click="navigation.open('rules', puzzle.game)">{{
        t('today.rules')
      }}</AppButton>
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
