export type StorageFault = 'refused' | 'full' | 'damaged' | 'newer' | 'tooLong';
export type OnFault = (fault: StorageFault) => void;

/** What an exception from the browser's storage means to the player. */
export function faultOf(error: unknown): StorageFault {
  const name = (error as Partial<Error> | null)?.name;
  if (name === 'QuotaExceededError') return 'full';
  return name === 'VersionError' ? 'newer' : 'refused';
}

/** A fault tends to come back with every move, and the player needs telling only once. */
export function onceEach(onFault: OnFault): OnFault {
  const told = new Set<StorageFault>();
  return (fault) => {
    if (told.has(fault)) return;
    told.add(fault);
    onFault(fault);
  };
}
