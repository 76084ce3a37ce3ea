import { signal } from '@preact/signals';

/** A new version, downloaded. It takes over when every tab is closed, or when the player asks in the menu. */
export const waitingVersion = signal<ServiceWorker | undefined>();

export async function registerOffline(): Promise<void> {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  const registration = await navigator.serviceWorker.register('./sw.js');
  const look = (): void => {
    if (navigator.serviceWorker.controller) waitingVersion.value = registration.waiting ?? undefined;
  };
  const follow = (): void => registration.installing?.addEventListener('statechange', look);
  look();
  follow();
  registration.addEventListener('updatefound', follow);
  // An installed game may stay open for weeks.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  });
}

/** Reloads this tab alone: another may have a game under way. */
export function takeUpdate(): void {
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  waitingVersion.value?.postMessage({ type: 'SKIP_WAITING' });
}
