id: PTO-AVS-BRU-C-SETC-NE-BOUND-001
summary: C.SETC.NE at the limits of its operands, and where it faults
instruction: C.SETC.NE
origin: avs fill, with the model's results
run: BSTART COND, 64; c.setc.ne a0, a1; BSTOP
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  cases:
  - name: equal to 0
    expect: {}
  - name: one less than 0
    given: {a0: -1}
    expect: {tpc: 0x180}
  - name: equal to 1
    given: {a0: 1, a1: 1}
    expect: {}
  - name: one less than 1
    given: {a1: 1}
    expect: {tpc: 0x180}
  - name: equal to -1
    given: {a0: -1, a1: -1}
    expect: {}
  - name: one less than -1
    given: {a0: -2, a1: -1}
    expect: {tpc: 0x180}
  - name: equal to the largest
    given: {a0: 0x7fffffffffffffff, a1: 0x7fffffffffffffff}
    expect: {}
  - name: one less than the largest
    given: {a0: 0x7ffffffffffffffe, a1: 0x7fffffffffffffff}
    expect: {tpc: 0x180}
  - name: equal to the smallest
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {}
  - name: one less than the smallest
    given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000}
    expect: {tpc: 0x180}
  - name: only bit 0 differs
    given: {a0: 0x78bbc97f566f4b01, a1: 0x78bbc97f566f4b00}
    expect: {tpc: 0x180}
  - name: only bit 10 differs
    given: {a0: 0x78bbc97f566f4f00, a1: 0x78bbc97f566f4b00}
    expect: {tpc: 0x180}
  - name: only bit 19 differs
    given: {a0: 0x78bbc97f56674b00, a1: 0x78bbc97f566f4b00}
    expect: {tpc: 0x180}
  - name: only bit 31 differs
    given: {a0: 0x78bbc97fd66f4b00, a1: 0x78bbc97f566f4b00}
    expect: {tpc: 0x180}
  - name: only bit 32 differs
    given: {a0: 0x78bbc97e566f4b00, a1: 0x78bbc97f566f4b00}
    expect: {tpc: 0x180}
  - name: only bit 43 differs
    given: {a0: 0x78bbc17f566f4b00, a1: 0x78bbc97f566f4b00}
    expect: {tpc: 0x180}
  - name: only bit 50 differs
    given: {a0: 0x78bfc97f566f4b00, a1: 0x78bbc97f566f4b00}
    expect: {tpc: 0x180}
  - name: only bit 63 differs
    given: {a0: 0xf8bbc97f566f4b00, a1: 0x78bbc97f566f4b00}
    expect: {tpc: 0x180}
  - name: the smallest against the largest
    given: {a0: 0x8000000000000000, a1: 0x7fffffffffffffff}
    expect: {tpc: 0x180}
  - name: the largest against 1
    given: {a0: 0x7fffffffffffffff, a1: 1}
    expect: {tpc: 0x180}
  - name: bit 31 against 1
    given: {a0: 0x80000000, a1: 1}
    expect: {tpc: 0x180}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1}
    expect: {tpc: 0x180}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1}
    expect: {tpc: 0x180}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000}
    expect: {}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {tpc: 0x180}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {tpc: 0x180}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000}
    expect: {tpc: 0x180}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {}
  - name: 0 and the smallest doubleword
    given: {a1: 0x8000000000000000}
    expect: {tpc: 0x180}
- rule: A condition is set only in a conditional bundle, and that is checked before the sources are
  expect: {fault: BundleControl}
  cases:
  - name: no bundle
    breaks: instruction-in-bundle
    given: {a0: 1, a1: 1}
    run: c.setc.ne a0, a1
  - name: a system bundle
    breaks: bundle-conditional
    given: {a0: 1, a1: 1}
    run: BSTART.SYS FALL; c.setc.ne a0, a1
  - name: a direct bundle
    breaks: bundle-conditional
    given: {a0: 1, a1: 1}
    run: BSTART DIRECT, 64; c.setc.ne a0, a1
  - name: no bundle and no source
    breaks: instruction-in-bundle
    run: c.setc.ne u#1, a0
- rule: A bundle's condition is set once, by whichever instruction
  given: {a1: 1}
  cases:
  - name: after itself
    breaks: condition-set-once
    given: {a0: 1}
    run: BSTART COND, 64; c.setc.ne a0, a1; c.setc.ne a0, a1
    expect: {fault: BundleControl}
  - name: after a true SETC
    breaks: condition-set-once
    given: {a0: 1}
    run: BSTART COND, 64; setc.eq zero, zero; c.setc.ne a0, a1
    expect: {fault: BundleControl}
  - name: after a false one
    breaks: condition-set-once
    given: {a0: 1}
    run: BSTART COND, 64; c.setc.ne zero, zero; c.setc.ne a0, a1
    expect: {fault: BundleControl}
  - name: in the next bundle
    run: BSTART COND, 64; c.setc.ne a0, a1; BSTOP; BSTART.FP COND, 32; c.setc.ne a0, a1; BSTOP
    expect: {tpc: 0x1c0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0xdb105b9e69f95705], u: [28, 29, 30, 0xdb105b9e69f95705]}
    run: BSTART COND, 64; c.setc.ne t#4, u#4; BSTOP
    expect:
    - {}
    - {fault: IllegalInstruction, retired: 1, t: [], u: []}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xa0760e9856592d72], u: [28, 29, 30, 0xa0760e9856592d72], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART COND, 64; c.setc.ne u#4, t#4; BSTOP
    expect:
    - {}
    - {fault: IllegalInstruction, retired: 1, t: [], u: [], ring: 1}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x60be73394cf381bc}
    run: BSTART COND, 64; c.setc.ne x3, x3; BSTOP
    expect: {}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {tpc: 0x180}
  cases:
  - name: SrcL is zero
    given: {a0: 0x55b38b86f47724dc}
    run: BSTART COND, 64; c.setc.ne zero, a0; BSTOP
  - name: SrcR is zero
    given: {a0: 0x7435f0f048ce36f6}
    run: BSTART COND, 64; c.setc.ne a0, zero; BSTOP
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 0xdc1d2bae44478879, 30, 31]}
    run: BSTART COND, 64; c.setc.ne t#4, u#2
  - name: SrcR finds no u#1
    given: {t: [0x91d66294c7eb2f2b, 25, 26, 27]}
    run: BSTART COND, 64; c.setc.ne t#1, u#1
