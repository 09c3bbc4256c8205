<script setup lang="ts">
/** A name in any script, kept from reordering the text around it, and never cut short. */
defineProps<{ name: string }>();

/** Where room is short, a name of more characters than this is set smaller. */
const LONG = 12;
</script>

<template>
  <bdi class="player-name" :class="{ long: name.length > LONG }">{{ name }}</bdi>
</template>

<style scoped>
.player-name {
  display: inline-block;
  min-width: 0;
  max-width: 100%;
  font-variant-numeric: normal;
  overflow-wrap: anywhere;
  white-space: normal;
}
</style>
