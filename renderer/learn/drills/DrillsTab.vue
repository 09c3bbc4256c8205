<script setup lang="ts">
import { computed, nextTick, useTemplateRef, watch } from 'vue';
import { useNavigation } from '#renderer/shell/navigation.ts';
import { say } from '#shared/words/say.ts';
import { useExercises } from '../exercises.ts';
import DrillMenu from './DrillMenu.vue';
import { topicOf } from './drills.ts';
import HandDrill from './HandDrill.vue';

defineProps<{ playerId: string }>();
const navigation = useNavigation();
const { drill, quiz } = useExercises();
const area = useTemplateRef('area');

const choice = computed(() => drill.choice ?? quiz.choice);
const topic = computed(() => {
  const game = navigation.studied;
  return choice.value?.house.game === game ? topicOf(game, choice.value.topic) : null;
});

// What held the focus is gone, so the keyboard's place is kept here.
watch(
  [choice, () => quiz.view?.turn?.id],
  async () => {
    await nextTick();
    if (document.activeElement === document.body) area.value?.focus();
  },
  { immediate: true },
);
</script>

<template>
  <div ref="area" class="area" tabindex="-1">
    <component :is="topic.Page ?? HandDrill" v-if="topic" :name="say(topic.name)" />
    <DrillMenu v-else :game="navigation.studied" :player-id="playerId" />
  </div>
</template>

<style scoped>
.area {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: inherit;
  min-height: 0;
}
</style>
