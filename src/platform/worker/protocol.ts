/** From the page to the worker. */
export type Request =
  | {
      readonly id: number;
      readonly job: string;
      readonly args: readonly unknown[];
      readonly background: boolean;
    }
  | { readonly id: number; readonly drop: true };

/** From the worker to the page. */
export type Reply = { readonly id: number } & (
  { readonly progress: unknown } | { readonly result: unknown } | { readonly failed: true }
);
