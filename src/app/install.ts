import { computed, signal } from '@preact/signals';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

export const installPrompt = signal<InstallPrompt | undefined>();

/** Only Safari on iOS has `standalone`. It never prompts, so the player is shown the steps. */
const installsByHand = 'standalone' in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;

export const canInstall = computed(() => installPrompt.value !== undefined || installsByHand);

export function watchInstallPrompt(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    installPrompt.value = event as InstallPrompt;
  });
}
