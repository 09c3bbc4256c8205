<script setup lang="ts">
/** A bet on the felt. While it is being paid, its chips travel between the named places. */
import { inject, useTemplateRef, watch } from 'vue';
import { fly, transformTo } from './motion.ts';
import { ARE_NEXT_BETS } from './next-bets.ts';
import { PAYOUT_MS } from './timeline.ts';
import { useUnit } from '#renderer/kit/unit.ts';
import ChipStack from '#renderer/kit/art/ChipStack.vue';
import HiddenLabel from '#renderer/kit/HiddenLabel.vue';
import { t } from '#shared/words/say.ts';

/** Winnings, if there are any, come `from` one place; then all the chips go `to` another. */
export interface Payout {
  winnings: { amount: number; from: string } | null;
  to: string;
}

const props = defineProps<{
  amount: number;
  payout: Payout | null;
  lit?: boolean;
  /** It is empty by choice. */
  passing?: boolean;
}>();
const unit = useUnit();
const isNext = inject(ARE_NEXT_BETS, null);
const stake = useTemplateRef('stake');
const winnings = useTemplateRef('winnings');

function pay(stack: HTMLElement | null, from: string | null, to: string): void {
  if (!stack) return;
  const start = from ? { transform: transformTo(stack, from), opacity: 0 } : { transform: 'none' };
  const end = `${transformTo(stack, to)} scale(0.7)`;
  const keyframes = [
    start,
    { transform: 'none', opacity: 1, offset: 0.4 },
    { transform: 'none', offset: 0.55 },
    { transform: end, opacity: 1, offset: 0.9 },
    { transform: end, opacity: 0 },
  ];
  fly(stack, keyframes, PAYOUT_MS);
}

watch(
  () => props.payout !== null,
  () => {
    if (!props.payout) return;
    pay(stake.value, null, props.payout.to);
    pay(winnings.value, props.payout.winnings?.from ?? null, props.payout.to);
  },
  { flush: 'post' },
);
</script>

<template>
  <div class="circle" :class="{ lit }">
    <div v-if="payout?.winnings" ref="winnings" class="chips winnings">
      <ChipStack :amount="payout.winnings.amount" />
    </div>
    <div v-if="payout" ref="stake" class="chips"><ChipStack :amount="amount" /></div>
    <div v-else :key="amount" class="chips placed">
      <ChipStack :amount="amount" />
    </div>
    <p v-if="amount > 0" class="amount" :class="{ next: isNext }">
      <span v-if="isNext" aria-hidden="true" :data-label="t('tournament.chances.nextBet')"></span>
      <HiddenLabel :text="t('table.betLabel')" />{{ unit.figure(amount) }}
    </p>
    <p v-else-if="passing" class="amount passing">{{ t('table.sittingOut') }}</p>
  </div>
</template>

<style scoped>
.circle {
  position: relative;
  aspect-ratio: 1;
  border: 0.1em solid rgb(223 189 108 / 55%);
  border-radius: 50%;
  background: rgb(0 0 0 / 12%);
  outline: 0.05em solid rgb(223 189 108 / 25%);
  outline-offset: 0.18em;
}

.lit {
  border-color: var(--ivory);
  outline: 0.14em solid var(--ivory);
}

.chips {
  position: absolute;
  z-index: 2;
  inset: -2% 4% 10%;
}

.winnings {
  left: -36%;
  right: 44%;
}

.placed {
  animation: pop var(--quick) var(--ease);
}

.amount {
  position: absolute;
  z-index: 2;
  top: 50%;
  left: calc(100% - 0.25em);
  padding: 0.1em 0.5em;
  border-radius: 1em;
  background: var(--plate);
  box-shadow: 0 0 0 0.07em var(--pewter);
  font-size: 0.8em;
  font-weight: 700;
  transform: translateY(-50%);
}

.next {
  padding-inline: 0.4em;
  border-radius: 0.6em;
  line-height: 1.1;
  text-align: center;
}

.next [data-label]::before {
  content: attr(data-label);
  display: block;
  color: var(--gold-light);
  font-size: 0.8em;
  font-weight: 600;
}

.passing {
  left: 50%;
  color: var(--gold-light);
  width: min-content;
  padding-inline: 0.35em;
  border-radius: 0.6em;
  font-weight: 600;
  line-height: 1.1;
  text-align: center;
  transform: translate(-50%, -50%);
}
</style>
