<script setup lang="ts">
import { computed, nextTick, useTemplateRef, watch } from 'vue';
import { useDrills } from './drills/drills.ts';
import { useNavigation } from '#renderer/shell/navigation.ts';
import { useReview } from '#renderer/history/review.ts';
import { GAME_NAMES } from '#renderer/words.ts';
import SegmentedChoice from '#renderer/kit/SegmentedChoice.vue';
import DrillMenu from './drills/DrillMenu.vue';
import HandDrill from './drills/HandDrill.vue';
import { topicOf } from './drills/topics.ts';
import NoPlayers from '#renderer/people/NoPlayers.vue';
import PlayerChoice from '#renderer/people/PlayerChoice.vue';
import LearnTools from './LearnTools.vue';

const review = useReview();
const navigation = useNavigation();
const drills = useDrills();
const area = useTemplateRef('area');

const open = computed(() => {
  const { choice } = drills;
  if (choice?.house.game !== navigation.studied) return null;
  return { choice, ...topicOf(choice.house.game, choice.topic) };
});

// What held the focus is gone, so the keyboard's place is kept here.
watch(
  () => drills.choice,
  async () => {
    await nextTick();
    if (document.activeElement === document.body) area.value?.focus();
  },
  { immediate: true },
);
</script>

<template>
  <LearnTools>
    <SegmentedChoice v-model="navigation.studied" label="Game" hide-label :options="GAME_NAMES" />
    <PlayerChoice class="who" />
  </LearnTools>
  <div v-if="review.player" ref="area" class="area" tabindex="-1">
    <component
      :is="open.Page ?? HandDrill"
      v-if="open"
      :choice="open.choice"
      :name="open.name"
      :player-id="review.player.id"
    />
    <DrillMenu v-else :game="navigation.studied" :player-id="review.player.id" />
  </div>
  <NoPlayers v-else />
</template>

<style scoped>
.area {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: inherit;
  min-height: 0;
}

select.who {
  max-width: 10em;
}
</style>
