<script setup lang="ts">
/** The house's chips, racked on edge. Lost bets go here, and winnings come from here. */
import { computed } from 'vue';
import type { Range } from '#shared/numbers.ts';
import { CHIP_COLOURS, chipsFor, type ChipValue } from '#renderer/kit/art/chips.ts';

const props = defineProps<{ limits: Range }>();

const SHORT_BY = [0, 4, 1, 3, 0, 6, 2, 5];
const rolls = computed(() => {
  const chips = chipsFor(props.limits);
  return SHORT_BY.map((_, groove) => {
    const value = chips[Math.floor((groove * chips.length) / SHORT_BY.length)] as ChipValue;
    return CHIP_COLOURS[value];
  });
});
</script>

<template>
  <div class="tray" data-place="bank" aria-hidden="true">
    <div v-for="({ clay, spots }, index) in rolls" :key="index" class="groove">
      <div
        class="roll"
        :style="{ '--clay': clay, '--spots': spots, '--chips': 18 - (SHORT_BY[index] ?? 0) }"
      ></div>
    </div>
  </div>
</template>

<style scoped>
.tray {
  display: flex;
  gap: 0.14em;
  padding: 0.35em;
  border-radius: 0.5em;
  background: linear-gradient(#2e1d14, #1a0f0a);
  box-shadow:
    inset 0 0 0 0.06em #a9853f,
    0 0.25em 0.6em rgb(0 0 0 / 55%);
}

.groove {
  display: flex;
  align-items: end;
  width: 1.25em;
  height: 4.5em;
  border-radius: 0.15em;
  background: linear-gradient(90deg, #060302, #20130d, #060302);
}

.roll {
  width: 100%;
  height: calc(var(--chips) * 0.25em);
  border-radius: 0.12em;
  background:
    linear-gradient(90deg, rgb(0 0 0 / 65%), rgb(255 255 255 / 14%) 42%, rgb(0 0 0 / 70%)),
    linear-gradient(transparent 76%, rgb(0 0 0 / 55%) 0) 0 0 / 100% 0.25em,
    conic-gradient(var(--spots) 25%, transparent 0) -0.42em 0 / 0.62em 0.5em,
    var(--clay);
}
</style>
