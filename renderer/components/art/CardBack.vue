<script setup lang="ts">
import backUrl from '#renderer/assets/card-back.svg';
import CardStock from './CardStock.vue';
import { PALETTE } from './palette.ts';
</script>

<template>
  <CardStock label="Face-down card">
    <!-- The ground is painted here, so that a back never shows blank while its picture loads. -->
    <rect x="-114" y="-164" width="228" height="328" rx="9" :fill="PALETTE.wine" />
    <image :href="backUrl" x="-114" y="-164" width="228" height="328" />
  </CardStock>
</template>
