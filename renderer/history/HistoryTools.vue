<script setup lang="ts">
/** What can be done with the whole ledger, every player's rounds included. */
import { Download, ShieldCheck } from '@lucide/vue';
import { ref, shallowRef } from 'vue';
import type { Reply } from '#shared/refusal.ts';
import type { Message } from '#shared/words/message.ts';
import { msg, say, sentences, t } from '#shared/words/say.ts';
import { bridge } from '#renderer/bridge.ts';
import AppButton from '#renderer/kit/AppButton.vue';
import AppDialog from '#renderer/kit/AppDialog.vue';
import ProblemNote from '#renderer/kit/ProblemNote.vue';

interface Report {
  title: Message;
  text?: Message;
  problems?: Message[];
}

const busy = ref<'verifying' | 'exporting' | null>(null);
const report = shallowRef<Report | null>(null);

async function run<Value>(
  task: NonNullable<typeof busy.value>,
  call: Promise<Reply<Value>>,
  describe: (value: Value) => Report | null,
): Promise<void> {
  busy.value = task;
  const reply = await call;
  busy.value = null;
  report.value = reply.ok
    ? describe(reply.value)
    : { title: msg('history.tools.failed'), problems: [reply.why] };
}

function verifyAll(): Promise<void> {
  return run('verifying', bridge.verifyHistory(), ({ rounds, problems }) => {
    const replayed = msg('history.tools.replayed', { rounds });
    if (problems.length === 0) {
      const text = sentences(replayed, msg('history.tools.addsUp'));
      return { title: msg('history.tools.true'), text };
    }
    const text = sentences(msg('history.tools.found', { count: problems.length }), replayed);
    return { title: msg('history.tools.untrue'), text, problems };
  });
}

function exportAll(): Promise<void> {
  return run('exporting', bridge.exportHistory(), (exported) => {
    if (!exported) return null;
    const { file, warnings: problems } = exported;
    const title = msg(
      problems.length > 0 ? 'history.tools.exportedDamaged' : 'history.tools.exported',
    );
    return { title, text: msg('history.tools.savedAs', { file }), problems };
  });
}
</script>

<template>
  <AppButton :icon="ShieldCheck" :inactive="busy !== null" @click="verifyAll">
    {{ busy === 'verifying' ? t('history.tools.verifying') : t('history.tools.verify') }}
  </AppButton>
  <AppButton :icon="Download" :inactive="busy !== null" @click="exportAll">
    {{ busy === 'exporting' ? t('history.tools.exporting') : t('history.tools.export') }}
  </AppButton>
  <!-- Outside the page, which is hidden during a replay. -->
  <Teleport v-if="report" to="main">
    <AppDialog :title="say(report.title)" @close="report = null">
      <div
        v-if="report.problems?.length"
        class="problems"
        role="group"
        :aria-label="t('history.tools.problems')"
        tabindex="0"
      >
        <ProblemNote :message="report.problems.map(say).join('\n')" />
      </div>
      <p v-if="report.text">{{ say(report.text) }}</p>
      <template #actions>
        <AppButton variant="primary" keys="Enter" @click="report = null">{{
          t('history.tools.done')
        }}</AppButton>
      </template>
    </AppDialog>
  </Teleport>
</template>

<style scoped>
.problems {
  max-height: 45vh;
  overflow-y: auto;
  white-space: pre-line;
}

.problems p {
  align-items: start;
}

p {
  overflow-wrap: anywhere;
  user-select: text;
}
</style>
