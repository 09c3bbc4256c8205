<script setup lang="ts">
/** How often each count comes, its edge, and the bet on it. */
import { RotateCcw, WandSparkles } from '@lucide/vue';
import { computed, useTemplateRef } from 'vue';
import { topBet } from '#shared/games/blackjack/best-ramp.ts';
import { systemOf } from '#shared/games/blackjack/count-systems.ts';
import { checkRamp } from '#shared/games/blackjack/ramp.ts';
import { parseBet, parseFigure } from '#shared/games/blackjack/trip-terms.ts';
import { rowName } from '#shared/games/blackjack/trip-wording.ts';
import { rampRows, withBet, type RampRow, type Trip } from '#shared/games/blackjack/trip.ts';
import { formatChance, formatDollars } from '#shared/numbers.ts';
import { say, t } from '#shared/words/say.ts';
import AppButton from '#renderer/kit/AppButton.vue';
import { formatCount } from '#renderer/kit/format.ts';
import FigureField from './FigureField.vue';
import { usePlanner, type Plan } from './planner.ts';

const { plan, trip } = defineProps<{ plan: Plan; trip: Trip }>();
const planner = usePlanner();
const list = useTemplateRef('list');

const rows = computed(() => rampRows(trip));
const isBalanced = computed(() => String(systemOf(plan.counting.system).isBalanced));
/** Of single counts, so that the row which takes in all the low ones does not dwarf the rest. */
const commonest = computed(() => Math.max(...trip.counts.map(({ share }) => share)));
/** A rare count's chance result does not set the scale. */
const widestEdge = computed(() =>
  Math.max(0.005, ...rows.value.map(({ gain, stderr }) => Math.abs(gain) - stderr)),
);
const widthOf = (share: number): { width: string } => ({ width: `${Math.min(share, 1) * 100}%` });

const sitOutBelow = computed(() =>
  plan.sitOutBelow === null ? '' : t('blackjack.signedCount', { value: plan.sitOutBelow }),
);

const cap = computed(() => {
  const top = topBet(plan.limits, plan.spread);
  const isCapped = !plan.ramp && top < plan.limits.lowest * plan.spread;
  return isCapped && t('blackjack.plan.capped', { top });
});

function setSpread(text: string): void {
  planner.setSpread(plan.id, parseFigure('spread', text));
}

/** The button that undid it is gone. */
function undo(): void {
  planner.undo(plan.id);
  list.value?.focus();
}

function sitOut(text: string): void {
  const below = text.trim() === '' ? null : parseFigure('sitOutBelow', text);
  planner.change(plan.id, { sitOutBelow: below });
}

function setBet(row: RampRow, text: string): void {
  const ramp = withBet(trip, plan.limits, row, parseBet(row.count, text, plan.limits));
  checkRamp({ steps: ramp, sitOutBelow: null }, plan.limits);
  planner.change(plan.id, { ramp });
}
</script>

<template>
  <div class="bets">
    <div class="choices small">
      <label>
        <span class="muted">{{ t('blackjack.plan.field.spread') }}</span>
        <FigureField :shown="formatCount(plan.spread)" :read="setSpread" />
      </label>
      <label>
        <span class="muted">{{ t('blackjack.plan.field.sitOutBelow') }}</span>
        <FigureField :shown="sitOutBelow" :read="sitOut" :placeholder="t('blackjack.plan.never')" />
      </label>
      <AppButton
        :icon="plan.ramp ? RotateCcw : WandSparkles"
        :title="plan.ramp ? undefined : t('blackjack.plan.simplify.note')"
        @click="plan.ramp ? planner.change(plan.id, { ramp: null }) : planner.simplify(plan, trip)"
      >
        {{ t(plan.ramp ? 'blackjack.plan.best' : 'blackjack.plan.simplify') }}
      </AppButton>
    </div>
    <div class="notes small" aria-live="polite">
      <p v-if="plan.dropped">
        {{ t('blackjack.plan.dropped', { what: plan.dropped.what }) }}
        <AppButton v-if="plan.dropped.before" variant="quiet" @click="undo">{{
          t('blackjack.plan.undo')
        }}</AppButton>
      </p>
      <p v-if="cap">{{ cap }}</p>
    </div>
    <div
      ref="list"
      class="rows"
      tabindex="0"
      role="group"
      :aria-label="t('blackjack.plan.view.bets')"
    >
      <table class="figures" :style="{ '--rows': rows.length }">
        <thead>
          <tr>
            <th class="eyebrow" scope="col">{{ t('blackjack.plan.count', { isBalanced }) }}</th>
            <th class="eyebrow" scope="col">{{ t('blackjack.plan.share') }}</th>
            <th class="eyebrow" scope="col">{{ t('blackjack.plan.edge') }}</th>
            <th class="eyebrow" scope="col">{{ t('blackjack.plan.bet') }}</th>
          </tr>
        </thead>
        <tbody class="small">
          <tr v-for="row in rows" :key="row.covers === 'below' ? row.covers : row.count">
            <th scope="row">{{ say(rowName(row)) }}</th>
            <td>
              <div class="measure">
                <span>{{ formatChance(row.share, 1) }}</span>
                <span class="track">
                  <span class="bar" :style="widthOf(row.share / commonest)" />
                </span>
              </div>
            </td>
            <td :title="t('blackjack.plan.edge.error', { stderr: row.stderr })">
              <div class="measure edge" :class="row.gain > 0 ? 'yours' : 'theirs'">
                <span>{{ t('blackjack.plan.edge.value', { gain: row.gain }) }}</span>
                <span class="track">
                  <span class="bar" :style="widthOf(Math.abs(row.gain) / widestEdge)" />
                </span>
              </div>
            </td>
            <td>
              <FigureField
                v-if="row.bet > 0"
                :shown="formatDollars(row.bet)"
                :read="(text) => setBet(row, text)"
                :aria-label="t('blackjack.plan.betAt', { count: rowName(row) })"
              />
              <span v-else class="muted">{{ t('blackjack.plan.sitOut') }}</span>
            </td>
          </tr>
        </tbody>
      </table>
    </div>
  </div>
</template>

<style scoped>
.bets {
  display: flex;
  flex-direction: column;
  min-height: 0;
}

.choices,
label {
  display: flex;
  align-items: center;
  gap: 0.4em;
  white-space: nowrap;
}

.choices {
  flex-wrap: wrap;
  gap: 0.4em 1em;
  padding: 0.7em 1.1em 0.5em 1.35em;
}

.choices .field {
  width: 4em;
  height: 2.2em;
  padding: 0 0.4em;
  text-align: center;
}

.choices .button {
  height: 2.2em;
  margin-left: auto;
  padding-inline: 0.7em;
}

.notes {
  padding-inline: 1.35em;
  color: var(--gold-light);

  .button {
    height: 2em;
    padding-inline: 0.5em;
    color: inherit;
    text-decoration: underline;
  }
}

.rows {
  position: relative;
  flex: 1;
  min-height: 0;
  padding: 0 0.9em 0.4em 1.1em;
  overflow: auto;
  outline-offset: -2px;
  scroll-padding-top: 2em;
  scrollbar-width: thin;
}

table {
  width: 100%;
  height: min(100%, 2em + var(--rows) * 2.6em);
  border-spacing: 0;
}

thead th {
  position: sticky;
  top: 0;
  z-index: 1;
  height: 2em;
  background: var(--surface);
}

th {
  font-weight: 600;
  text-align: left;
  white-space: nowrap;
}

td {
  width: 34%;
  padding: 1px 0;
}

tr > :first-child {
  padding-right: 1.4em;
}

tr > :last-child {
  width: 0;
  text-align: right;
  white-space: nowrap;
}

td .field {
  width: 5.8em;
  height: 1.65em;
  padding: 0 0.5em;
  border-radius: 0.4em;
  outline-offset: -1px;
  font-weight: 600;
  text-align: right;
}

.measure {
  display: grid;
  grid-template-columns: 3.2em 1fr;
  align-items: center;
  gap: 0.5em;
  padding-right: 0.8em;
  text-align: right;
}

.edge {
  grid-template-columns: 4em 1fr;
}

.track {
  display: flex;
  height: 0.85em;
}

.bar {
  min-width: 1px;
  border-radius: 0 0.2em 0.2em 0;
  background: #6f9cc9;
}

.edge .bar {
  background: currentColor;
}

.yours {
  color: var(--win);

  .track {
    margin-left: 50%;
  }
}

.theirs {
  color: var(--lose);

  .track {
    justify-content: end;
    margin-right: 50%;
  }

  .bar {
    border-radius: 0.2em 0 0 0.2em;
  }
}
</style>
