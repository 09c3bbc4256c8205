<script setup lang="ts">
/** An anchor under the waves: the card that holds a total down. */
import { PALETTE } from '#renderer/kit/art/palette.ts';
</script>

<template>
  <path
    d="M-114-8q28.5 30 57 0q28.5 30 57 0q28.5 30 57 0q28.5 30 57 0V155q0 9-9 9H-105q-9 0-9-9Z"
    :fill="PALETTE.navy"
  />
  <g fill="none" :stroke="PALETTE.gold">
    <path d="M-105 12q24 11 48-7q28.5 22 57 0q28.5 22 57 0q24 18 48 7V155H-105Z" stroke-width="2" />
    <circle cy="40" r="9" stroke-width="5.5" />
    <path d="M-24 63H24" stroke-width="7" stroke-linecap="round" />
  </g>
  <path
    d="M-4 49H4L5.5 116Q7 127 17 124Q32 119 39 107L30 105L52 87L54 115L47 110Q36 134 12 138Q4 140 0 146Q-4 140-12 138Q-36 134-47 110L-54 115L-52 87L-30 105L-39 107Q-32 119-17 124Q-7 127-5.5 116Z"
    :fill="PALETTE.ivory"
  />
</template>
