/** Format 2 kept who is playing in the page's own storage. This moves it into the profile, once. */
import { until } from '@vueuse/core';
import type { People } from '#shared/room.ts';
import { useRoom } from '#renderer/room.ts';

export async function movePeopleIn(): Promise<void> {
  const room = useRoom();
  if (localStorage.length === 0) return;
  await until(() => room.view?.locked).toBeNull();
  const ticks = JSON.parse(localStorage.getItem('ticks') ?? 'null') as Partial<People> | null;
  const { party, climber, reviewed } = room.people;
  const { done } = await room.choosePeople({
    ...(party ? {} : ticks),
    climber: climber ?? localStorage.getItem('climber'),
    reviewed: reviewed ?? localStorage.getItem('reviewed'),
  });
  if (done) localStorage.clear();
}
