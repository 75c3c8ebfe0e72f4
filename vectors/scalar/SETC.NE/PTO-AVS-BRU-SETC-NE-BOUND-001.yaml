id: PTO-AVS-BRU-SETC-NE-BOUND-001
summary: SETC.NE at the limits of its operands, and where it faults
instruction: SETC.NE
origin: avs fill, with the model's results
run: BSTART COND, 64; setc.ne a0, a1; BSTOP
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
  - name: only bit 5 differs
    given: {a0: 0x5b5aca69b0fae505, a1: 0x5b5aca69b0fae525}
    expect: {tpc: 0x180}
  - name: only bit 9 differs
    given: {a0: 0x5b5aca69b0fae725, a1: 0x5b5aca69b0fae525}
    expect: {tpc: 0x180}
  - name: only bit 22 differs
    given: {a0: 0x5b5aca69b0bae525, a1: 0x5b5aca69b0fae525}
    expect: {tpc: 0x180}
  - name: only bit 31 differs
    given: {a0: 0x5b5aca6930fae525, a1: 0x5b5aca69b0fae525}
    expect: {tpc: 0x180}
  - name: only bit 32 differs
    given: {a0: 0x5b5aca68b0fae525, a1: 0x5b5aca69b0fae525}
    expect: {tpc: 0x180}
  - name: only bit 44 differs
    given: {a0: 0x5b5ada69b0fae525, a1: 0x5b5aca69b0fae525}
    expect: {tpc: 0x180}
  - name: only bit 54 differs
    given: {a0: 0x5b1aca69b0fae525, a1: 0x5b5aca69b0fae525}
    expect: {tpc: 0x180}
  - name: only bit 63 differs
    given: {a0: 0xdb5aca69b0fae525, a1: 0x5b5aca69b0fae525}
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
- rule: Codes 1 and 2 extend SrcR's low word; 3 inverts it for AND and OR alone
  run: BSTART COND, 64; setc.ne a0, a1.sw; BSTOP
  cases:
  - name: equal to a negative word
    given: {a0: 0x24be08cda8935e8e, a1: 0x24be08cda8935e8e}
    run: BSTART COND, 64; setc.ne a0, a1; BSTOP
    expect: {}
  - name: one less than a negative word
    given: {a0: 0x24be08cda8935e8d, a1: 0x24be08cda8935e8e}
    run: BSTART COND, 64; setc.ne a0, a1; BSTOP
    expect: {tpc: 0x180}
  - name: equal to a negative word, .sw
    given: {a0: 0xffffffff9d6ba945, a1: 0x5dd644019d6ba945}
    expect: {}
  - name: one less than a negative word, .sw
    given: {a0: 0xffffffff9d6ba944, a1: 0x5dd644019d6ba945}
    expect: {tpc: 0x180}
  - name: equal to a positive word, .sw
    given: {a0: 0x5e6332d2, a1: 0xd5f3d16b5e6332d2}
    expect: {}
  - name: one less than a positive word, .sw
    given: {a0: 0x5e6332d1, a1: 0xd5f3d16b5e6332d2}
    expect: {tpc: 0x180}
  - name: equal to a negative word, .uw
    given: {a0: 0x9cc0e28e, a1: 0x513cb48d9cc0e28e}
    run: BSTART COND, 64; setc.ne a0, a1.uw; BSTOP
    expect: {}
  - name: one less than a negative word, .uw
    given: {a0: 0x9cc0e28d, a1: 0x513cb48d9cc0e28e}
    run: BSTART COND, 64; setc.ne a0, a1.uw; BSTOP
    expect: {tpc: 0x180}
  - name: equal to a positive word, .uw
    given: {a0: 0x64954f90, a1: 0x892a8a4964954f90}
    run: BSTART COND, 64; setc.ne a0, a1.uw; BSTOP
    expect: {}
  - name: one less than a positive word, .uw
    given: {a0: 0x64954f8f, a1: 0x892a8a4964954f90}
    run: BSTART COND, 64; setc.ne a0, a1.uw; BSTOP
    expect: {tpc: 0x180}
  - name: equal to a negative word, .alias3
    given: {a0: 0x1d14cb5180fc06bb, a1: 0x1d14cb5180fc06bb}
    run: BSTART COND, 64; setc.ne a0, a1.alias3; BSTOP
    expect: {}
  - name: one less than a negative word, .alias3
    given: {a0: 0x1d14cb5180fc06ba, a1: 0x1d14cb5180fc06bb}
    run: BSTART COND, 64; setc.ne a0, a1.alias3; BSTOP
    expect: {tpc: 0x180}
- rule: A condition is set only in a conditional bundle, and that is checked before the sources are
  expect: {fault: BundleControl}
  cases:
  - name: no bundle
    breaks: instruction-in-bundle
    given: {a0: 1, a1: 1}
    run: setc.ne a0, a1
  - name: a direct bundle
    breaks: bundle-conditional
    given: {a0: 1, a1: 1}
    run: BSTART DIRECT, 64; setc.ne a0, a1
  - name: after its bundle's end
    breaks: instruction-in-bundle
    given: {a0: 1, a1: 1}
    run: BSTART COND, 64; BSTOP; setc.ne a0, a1
  - name: no bundle and no source
    breaks: instruction-in-bundle
    run: setc.ne u#1, a0
- rule: A bundle's condition is set once, by whichever instruction
  given: {a1: 1}
  cases:
  - name: after itself
    breaks: condition-set-once
    given: {a0: 1}
    run: BSTART COND, 64; setc.ne a0, a1; setc.ne a0, a1
    expect: {fault: BundleControl}
  - name: after a true SETC
    breaks: condition-set-once
    given: {a0: 1}
    run: BSTART COND, 64; setc.eq zero, zero; setc.ne a0, a1
    expect: {fault: BundleControl}
  - name: after a false one
    breaks: condition-set-once
    given: {a0: 1}
    run: BSTART COND, 64; c.setc.ne zero, zero; setc.ne a0, a1
    expect: {fault: BundleControl}
  - name: in the next bundle
    run: BSTART COND, 64; setc.ne a0, a1; BSTOP; BSTART.FP COND, 32; setc.ne a0, a1; BSTOP
    expect: {tpc: 0x1c0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0xffffffff9a4461b6], u: [28, 29, 30, 0x62d0afc39a4461b6]}
    run: BSTART COND, 64; setc.ne t#4, u#4.sw; BSTOP
    expect:
    - {}
    - {fault: IllegalInstruction, retired: 1, t: [], u: []}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x17be93b152dce98], u: [28, 29, 30, 0x152dce98], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART COND, 64; setc.ne u#4, t#4.uw; BSTOP
    expect:
    - {}
    - {fault: IllegalInstruction, retired: 1, t: [], u: [], ring: 1}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x5283a96e735046de}
    run: BSTART COND, 64; setc.ne x3, x3; BSTOP
    expect: {}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {tpc: 0x180}
  cases:
  - name: SrcL is zero
    given: {a0: 0xebe12db81d0d114c}
    run: BSTART COND, 64; setc.ne zero, a0; BSTOP
  - name: SrcR is zero
    given: {a0: 0x5786e8d3}
    run: BSTART COND, 64; setc.ne a0, zero.uw; BSTOP
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0xcf68de04651f5ee0, 30, 31]}
    run: BSTART COND, 64; setc.ne t#3, u#2
  - name: SrcR finds no u#3
    given: {t: [0x9384b162, 25, 26, 27], u: [28, 29]}
    run: BSTART COND, 64; setc.ne t#1, u#3.uw
