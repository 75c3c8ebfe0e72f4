id: PTO-AVS-AGU-HL-SBIP-ALIAS-001
summary: HL.SBIP takes its operands from any register or queue, even one that it writes
instruction: HL.SBIP
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 0xaa1, 26, 0xb47cc6aa4a51d329], u: [28, 29, 30, 0xdf8ae948f092006d], memory: {0xa9b: 9347}}
    run: hl.sbip t#4, u#4, [t#2, -6]
    expect: {memory: {0xa9b: 296d}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xf34887cec9ae94db], u: [28, 29, 0x446, 0xd63f9df0a5cd5c83], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x444: a941}}
    run: hl.sbip u#4, t#4, [u#3, -2]
    expect: {memory: {0x444: 83db}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0xa16, memory: {0xa1c: e159}}
    run: hl.sbip x3, x3, [x3, 6]
    expect: {memory: {0xa1c: 1616}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x11ea527e1e5eaeb9, a1: 0x98d, memory: {0x987: 8177}}
    run: hl.sbip zero, a0, [a1, -6]
    expect: {memory: {0x987: 00b9}}
  - name: SrcD1 is zero
    given: {a0: 0x1fce09a84d99f, a1: 0xa08, memory: {0x9ff: ff2d}}
    run: hl.sbip a0, zero, [a1, -9]
    expect: {memory: {0x9ff: 9f00}}
  - name: SrcR is zero
    given: {a0: 0x67f0880e7413db80, a1: 0xf3c757e6a85e7446, memory: {0x8eb: a569}}
    run: hl.sbip a0, a1, [zero, 0x8eb]
    expect: {memory: {0x8eb: 8046}}
