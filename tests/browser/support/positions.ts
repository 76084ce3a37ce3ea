/** Twelve cards out, one of them face down. */
export const ENDING = 'F=TTTT T=JD|QS/|KH/|JC/|KC/|QD/|/| S=QCQHJHJSKD W=KS';
export const BLOCKED = 'F=JQQT T=|/|/|/|/|/|KC/QCKHJSKSKD|QS S= W=';
/** `KS>f` wins. */
export const LAST_CARD = 'F=KKKQ T=|KS/|/|/|/|/|/| S= W=';
/** Eighteen cards that can all go home. */
export const FINISHABLE = 'F=9988 T=|KCQHJCTH9S/|KHQCJHTS9H/|KSQDJSTD/|KDQSJDTC/|/|/| S= W=';
