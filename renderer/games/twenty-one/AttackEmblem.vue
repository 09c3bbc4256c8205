<script setup lang="ts">
/** Crossed swords beneath a rising peak. */
import { PALETTE } from '#renderer/kit/art/palette.ts';
</script>

<template>
  <path d="M-114 38L0-14L114 38V155q0 9-9 9H-105q-9 0-9-9Z" :fill="PALETTE.red" />
  <path d="M0-14L114 38V155q0 9-9 9H0Z" :fill="PALETTE.wine" fill-opacity="0.3" />
  <path d="M-105 44L0-4L105 44V155H-105Z" fill="none" :stroke="PALETTE.gold" stroke-width="2" />
  <g v-for="turn in [-42, 42]" :key="turn" :transform="`translate(0 82) rotate(${turn})`">
    <path
      d="M0-74L8-58V34H-8V-58Z"
      :fill="PALETTE.ivory"
      :stroke="PALETTE.wine"
      stroke-width="1.5"
    />
    <path d="M0-72L7-58V34H0Z" :fill="PALETTE.cardEdge" />
    <path
      d="M-23 29Q0 36 23 29L25 37Q14 41 4.5 41.5V61a7.5 7.5 0 1 1-9 0V41.5Q-14 41-25 37Z"
      :fill="PALETTE.gold"
    />
  </g>
</template>
