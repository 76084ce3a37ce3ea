import { computed, type ReadonlySignal, signal } from '@preact/signals';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

export interface Installer {
  readonly available: ReadonlySignal<boolean>;
  /** An iPhone or iPad's browser, which never prompts: the player must be shown the steps. */
  readonly byHand: boolean;
  /** Installed on an iPhone or iPad, where the game has a storage of its own that starts empty. */
  readonly apartFromBrowser: boolean;
  /** Safari erases what a site has stored after seven days of use without a visit. */
  readonly mayBeErased: ReadonlySignal<boolean>;
  /** False if the browser has no prompt of its own. */
  prompt(): boolean;
  /** Asks the browser never to evict what is stored, unless it would put the question to the player. */
  keepStorage(): Promise<void>;
}

export function createInstaller(): Installer {
  const offer = signal<InstallPrompt | undefined>();
  // Only Safari has `standalone`, and every browser of an iPhone is Safari inside.
  const isSafari = 'standalone' in navigator || navigator.vendor.startsWith('Apple');
  const isIos = 'standalone' in navigator && navigator.maxTouchPoints > 0;
  const installed =
    ('standalone' in navigator && !!navigator.standalone) || matchMedia('(display-mode: standalone)').matches;
  const byHand = isIos && !installed;
  const mayBeErased = signal(isSafari && !installed);
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    offer.value = event as InstallPrompt;
  });
  return {
    available: computed(() => offer.value !== undefined || byHand),
    byHand,
    apartFromBrowser: isIos && installed,
    mayBeErased,
    prompt() {
      const taken = offer.value;
      // A browser's prompt serves once.
      offer.value = undefined;
      void taken?.prompt();
      return taken !== undefined;
    },
    async keepStorage() {
      const wouldAsk = navigator.userAgent.includes('Firefox/') && !installed;
      // Plain HTTP has no `storage`.
      if (!wouldAsk && (await navigator.storage?.persist())) mayBeErased.value = false;
    },
  };
}
