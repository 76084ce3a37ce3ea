/** Twelve cards out, one of them face down. */
export const ENDING = 'F=TTTT T=JD|QS/|KH/|JC/|KC/|QD/|/| S=QCQHJHJSKD W=KS';
export const BLOCKED = 'F=JQQT T=|/|/|/|/|/|KC/QCKHJSKSKD|QS S= W=';
/** `KS>f` wins. */
export const LAST_CARD = 'F=KKKQ T=|KS/|/|/|/|/|/| S= W=';
/** Eighteen cards that can all go home. */
export const FINISHABLE = 'F=9988 T=|KCQHJCTH9S/|KHQCJHTS9H/|KSQDJSTD/|KDQSJDTC/|/|/| S= W=';
/** A run of nine on six face-down cards. It can be won. */
export const LONG_RUN =
  'F=2222 T=3D|QC/4D|QS/5D|KH/6D|8C/7D|7C/8D|JD/3C4C5C6C3S4S|KSQHJSTH9S8H7S6H5S S=3H4H5H7H9HJH6S8STS9CTCJCKC W=9DTDQDKD';
/** The same run. `QC>3` takes the place of the Queen that hides more, and the coach objects. */
export const LONG_RUN_TRAP =
  'F=2222 T=4D|QC/KD3S4S6S8S3D|QS/|KH/5D|8C/6D|7C/7D|TS/3C4C5C6C8D9D|KSQHJSTH9S8H7S6H5S S=3H4H5H7H9HJH9CTCJCKC W=JDTDQD';
/** The same run, blocked in draw 3. */
export const LONG_RUN_BLOCKED =
  'F=2222 T=5C|5H/6S4S|8C/8D3SJD|KH/8SQCJH|TS/4CQSJCTC|6D/9D3C7H9H|5D/3H6C4H7C4DQD|KSQHJSTH9S8H7S6H5S S=9CKCKD3D7DTD W=';
/** In draw 3, drawing leads nowhere until a red King comes down. */
export const STALLED = 'F=TKKK T=|/|/|/|/|/|/|KC S=JCQC W=';
