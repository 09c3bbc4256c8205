<script setup lang="ts">
import type { Component } from 'vue';
import SegmentedChoice from '#renderer/kit/SegmentedChoice.vue';
import ChartsTab from './ChartsTab.vue';
import DrillsTab from './DrillsTab.vue';
import LessonsTab from './LessonsTab.vue';
import PositionTab from './PositionTab.vue';
import ReviewPage from '#renderer/kit/ReviewPage.vue';
import { useNavigation, type LearnTab } from '#renderer/shell/navigation.ts';

const NAMES: Record<LearnTab, string> = {
  lessons: 'Lessons',
  charts: 'Charts',
  drills: 'Drills',
  position: 'Set up a position',
};
const TABS: Record<LearnTab, Component> = {
  lessons: LessonsTab,
  charts: ChartsTab,
  drills: DrillsTab,
  position: PositionTab,
};

const navigation = useNavigation();
</script>

<template>
  <ReviewPage title="Learn">
    <template #beside>
      <SegmentedChoice v-model="navigation.tab" label="How to learn" hide-label :options="NAMES" />
    </template>
    <template #tools><div id="learn-tools" /></template>
    <component :is="TABS[navigation.tab]" />
  </ReviewPage>
</template>

<style scoped>
#learn-tools {
  display: contents;
}
</style>
