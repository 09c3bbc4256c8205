<script setup lang="ts">
/** What the round was worth after each turning point, between losing the bet and winning it. */
import { computed } from 'vue';

const props = defineProps<{ /** Per unit bet. */ values: number[]; current: number }>();

/** A round can win or lose more than its bet, and then the scale grows. */
const reach = computed(() => Math.max(1, ...props.values.map(Math.abs)));
const points = computed(() =>
  props.values.map((value, index) => ({
    x: 3 + (94 * index) / (props.values.length - 1),
    y: 50 - (42 * value) / reach.value,
  })),
);
const line = computed(() => points.value.map(({ x, y }) => `${x},${y}`).join(' '));
const marker = computed(() => points.value[props.current]);
</script>

<template>
  <div class="graph" aria-hidden="true">
    <svg
      v-for="side in ['ahead', 'behind']"
      :key="side"
      :class="side"
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
    >
      <polygon :points="`3,50 ${line} 97,50`" />
      <polyline :points="line" />
    </svg>
    <span v-if="marker" :style="{ left: `${marker.x}%`, top: `${marker.y}%` }"></span>
  </div>
</template>

<style scoped>
.graph {
  position: relative;
  height: 4.4em;
  border-radius: 0.4em;
  background:
    linear-gradient(var(--line), var(--line)) center / 100% 1px no-repeat,
    var(--surface-sunk);
}

svg {
  position: absolute;
  width: 100%;
  height: 100%;
}

.ahead {
  color: var(--win);
  clip-path: inset(0 0 50%);
}

.behind {
  color: var(--lose);
  clip-path: inset(50% 0 0);
}

polygon {
  fill: currentColor;
  opacity: 0.2;
}

polyline {
  fill: none;
  stroke: currentColor;
  stroke-linejoin: round;
  stroke-width: 0.1em;
  vector-effect: non-scaling-stroke;
}

span {
  position: absolute;
  width: 0.6em;
  height: 0.6em;
  border-radius: 50%;
  background: var(--ivory);
  box-shadow: 0 0 0 0.14em var(--surface-sunk);
  translate: -50% -50%;
}
</style>
