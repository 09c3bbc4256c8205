<script setup lang="ts">
import { BACK_INKS, type BackName } from './backs.ts';
import CardStock from './CardStock.vue';
import { t } from '#shared/words/say.ts';

defineProps<{ back: BackName }>();

const URLS = import.meta.glob<string>('../../assets/backs/*.svg', {
  eager: true,
  query: '?url',
  import: 'default',
});
const BOX = { x: -114, y: -164, width: 228, height: 328 };
</script>

<template>
  <CardStock :label="t('cards.faceDown')">
    <!-- The ground is painted here, so that a back never shows blank while its picture loads. -->
    <rect v-bind="BOX" rx="9" :fill="BACK_INKS[back].ground" />
    <image v-bind="BOX" :href="URLS[`../../assets/backs/${back}.svg`]" />
  </CardStock>
</template>
