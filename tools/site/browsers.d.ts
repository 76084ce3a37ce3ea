export const OLDEST: Record<'safari' | 'safari_ios' | 'chrome' | 'firefox', string>;
export const TARGETS: string[];
export const POLYFILLED: string[];
