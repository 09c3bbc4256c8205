<script setup lang="ts">
/** Tells a screen reader what the next figure or name is. The space keeps the two apart. */
defineProps<{ text: string }>();
</script>

<template>
  <span class="visually-hidden">{{ `${text} ` }}</span>
</template>
