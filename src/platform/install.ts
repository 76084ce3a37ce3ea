import { computed, type ReadonlySignal, signal } from '@preact/signals';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

export interface Installer {
  readonly available: ReadonlySignal<boolean>;
  /** False if the browser has no prompt of its own, and the player must be shown the steps. */
  prompt(): boolean;
  /** Asks the browser never to evict what is stored. */
  keepStorage(): void;
}

export function createInstaller(): Installer {
  const offer = signal<InstallPrompt | undefined>();
  // Only Safari on iOS has `standalone`. It never prompts.
  const byHand = 'standalone' in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    offer.value = event as InstallPrompt;
  });
  return {
    available: computed(() => offer.value !== undefined || byHand),
    prompt() {
      const taken = offer.value;
      // A browser's prompt serves once.
      offer.value = undefined;
      void taken?.prompt();
      return taken !== undefined;
    },
    keepStorage() {
      // Only once installed: some browsers put the question to the player.
      if (matchMedia('(display-mode: standalone)').matches) void navigator.storage.persist();
    },
  };
}
