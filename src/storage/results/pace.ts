const SLICE_MS = 25;

/** A timer would do, but a tab in the background only gets one a second. */
const nextTask = (): Promise<void> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

/** For a long loop to await at each turn: now and then, it lets the page draw and listen. */
export function pacer(): () => Promise<void> | undefined {
  let since = performance.now();
  return () =>
    performance.now() - since < SLICE_MS
      ? undefined
      : nextTask().then(() => void (since = performance.now()));
}
