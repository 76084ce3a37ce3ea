import { computed, type ReadonlySignal, signal } from '@preact/signals';

export interface Offline {
  /** A browser keeps a game for offline play only over HTTPS, or on the computer that serves it. */
  readonly possible: boolean;
  readonly updateReady: ReadonlySignal<boolean>;
  register(): Promise<void>;
  /** Reloads this tab alone: another may have a game under way. */
  takeUpdate(): void;
}

export function createOffline(): Offline {
  /** A new version, downloaded. It takes over when every tab is closed, or when the player asks in the menu. */
  const waitingVersion = signal<ServiceWorker | undefined>();
  /** Another tab has let the new version in, and this one still runs the old. */
  const outdated = signal(false);
  const possible = isSecureContext && 'serviceWorker' in navigator;

  async function register(): Promise<void> {
    if (!import.meta.env.PROD || !possible) return;
    const { serviceWorker } = navigator;
    let { controller } = serviceWorker;
    serviceWorker.addEventListener('controllerchange', () => {
      outdated.value = controller !== null;
      waitingVersion.value = undefined;
      ({ controller } = serviceWorker);
    });
    const registration = await serviceWorker.register('./sw.js');
    const look = (): void => {
      if (serviceWorker.controller) waitingVersion.value = registration.waiting ?? undefined;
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

  function takeUpdate(): void {
    if (!waitingVersion.value) return location.reload();
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    waitingVersion.value.postMessage({ type: 'SKIP_WAITING' });
  }

  const updateReady = computed(() => outdated.value || waitingVersion.value !== undefined);
  return { possible, updateReady, register, takeUpdate };
}
