import loadWabt from 'wabt';

/** The two hot loops of training, as WebAssembly vector code: ten times as fast as plain loops. Arguments are addresses. */
export interface Kernel {
  readonly memory: WebAssembly.Memory;
  /** Writes at `sums` the total of the rows whose numbers run from `facts` to `end`. The rows start at address 0. */
  addUp(facts: number, end: number, sums: number): void;
  /** Adds `slopes` to each of those rows, scaled by `rate` and by the row's entry at `errors`, which grows by `error`. */
  nudge(facts: number, end: number, slopes: number, errors: number, error: number, rate: number): void;
}

const PAGE = 65_536;

export async function buildKernel(width: number, bytes: number): Promise<Kernel> {
  const each = (line: (lane: string, offset: string) => string): string =>
    Array.from({ length: width / 4 }, (_, index) => line(`$lane${index}`, `offset=${16 * index}`)).join('\n');
  const forEachFact = (body: string): string => `
    (loop $next
      (local.set $fact (i32.load16_u (local.get $facts)))
      (local.set $row (i32.mul (local.get $fact) (i32.const ${4 * width})))
      ${body}
      (br_if $next (i32.lt_u (local.tee $facts (i32.add (local.get $facts) (i32.const 2))) (local.get $end))))`;
  const locals = `(local $fact i32) (local $row i32) ${each((lane) => `(local ${lane} v128)`)}`;

  const text = `(module
    (memory (export "memory") ${Math.ceil(bytes / PAGE)})
    (func (export "addUp") (param $facts i32) (param $end i32) (param $sums i32) ${locals}
      ${forEachFact(each((lane, offset) => `(local.set ${lane} (f32x4.add (local.get ${lane}) (v128.load ${offset} (local.get $row))))`))}
      ${each((lane, offset) => `(v128.store ${offset} (local.get $sums) (local.get ${lane}))`)})
    (func (export "nudge") (param $facts i32) (param $end i32) (param $slopes i32) (param $errors i32)
      (param $error f32) (param $rate f32) (local $entry i32) (local $total f32) (local $step v128) ${locals}
      ${each((lane, offset) => `(local.set ${lane} (v128.load ${offset} (local.get $slopes)))`)}
      ${forEachFact(`
        (local.set $entry (i32.add (local.get $errors) (i32.shl (local.get $fact) (i32.const 2))))
        (f32.store (local.get $entry) (local.tee $total (f32.add (f32.load (local.get $entry)) (local.get $error))))
        (local.set $step (f32x4.splat (f32.div (local.get $rate) (f32.sqrt (f32.add (local.get $total) (f32.const 1))))))
        ${each(
          (lane, offset) => `(v128.store ${offset} (local.get $row)
            (f32x4.add (v128.load ${offset} (local.get $row)) (f32x4.mul (local.get $step) (local.get ${lane}))))`,
        )}`)}))`;
  const { buffer } = (await loadWabt()).parseWat('kernel.wat', text).toBinary({});
  const { instance } = await WebAssembly.instantiate(buffer as BufferSource);
  return instance.exports as unknown as Kernel;
}
