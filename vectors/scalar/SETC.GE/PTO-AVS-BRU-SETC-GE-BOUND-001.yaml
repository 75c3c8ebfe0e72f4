id: PTO-AVS-BRU-SETC-GE-BOUND-001
summary: SETC.GE at the limits of its operands, and where it faults
instruction: SETC.GE
origin: avs fill, with the model's results
run: BSTART COND, 64; setc.ge a0, a1; BSTOP
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  cases:
  - name: equal to 0
    expect: {tpc: 0x180}
  - name: one less than 0
    given: {a0: -1}
    expect: {}
  - name: equal to 1
    given: {a0: 1, a1: 1}
    expect: {tpc: 0x180}
  - name: one less than 1
    given: {a1: 1}
    expect: {}
  - name: equal to -1
    given: {a0: -1, a1: -1}
    expect: {tpc: 0x180}
  - name: one less than -1
    given: {a0: -2, a1: -1}
    expect: {}
  - name: equal to the largest
    given: {a0: 0x7fffffffffffffff, a1: 0x7fffffffffffffff}
    expect: {tpc: 0x180}
  - name: one less than the largest
    given: {a0: 0x7ffffffffffffffe, a1: 0x7fffffffffffffff}
    expect: {}
  - name: equal to the smallest
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {tpc: 0x180}
  - name: one less than the smallest
    given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000}
    expect: {tpc: 0x180}
  - name: only bit 5 differs
    given: {a0: 0x7a4c8fe6e61061ab, a1: 0x7a4c8fe6e610618b}
    expect: {tpc: 0x180}
  - name: only bit 11 differs
    given: {a0: 0x7a4c8fe6e610698b, a1: 0x7a4c8fe6e610618b}
    expect: {tpc: 0x180}
  - name: only bit 23 differs
    given: {a0: 0x7a4c8fe6e690618b, a1: 0x7a4c8fe6e610618b}
    expect: {tpc: 0x180}
  - name: only bit 31 differs
    given: {a0: 0x7a4c8fe66610618b, a1: 0x7a4c8fe6e610618b}
    expect: {}
  - name: only bit 32 differs
    given: {a0: 0x7a4c8fe7e610618b, a1: 0x7a4c8fe6e610618b}
    expect: {tpc: 0x180}
  - name: only bit 47 differs
    given: {a0: 0x7a4c0fe6e610618b, a1: 0x7a4c8fe6e610618b}
    expect: {}
  - name: only bit 48 differs
    given: {a0: 0x7a4d8fe6e610618b, a1: 0x7a4c8fe6e610618b}
    expect: {tpc: 0x180}
  - name: only bit 63 differs
    given: {a0: 0xfa4c8fe6e610618b, a1: 0x7a4c8fe6e610618b}
    expect: {}
  - name: the smallest against the largest
    given: {a0: 0x8000000000000000, a1: 0x7fffffffffffffff}
    expect: {}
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
    expect: {tpc: 0x180}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {tpc: 0x180}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000}
    expect: {}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {tpc: 0x180}
  - name: 0 and the smallest doubleword
    given: {a1: 0x8000000000000000}
    expect: {tpc: 0x180}
- rule: Codes 1 and 2 extend SrcR's low word; 3 inverts it for AND and OR alone
  run: BSTART COND, 64; setc.ge a0, a1.sw; BSTOP
  cases:
  - name: equal to a negative word
    given: {a0: 0x323ce45dbae6b1b1, a1: 0x323ce45dbae6b1b1}
    run: BSTART COND, 64; setc.ge a0, a1; BSTOP
    expect: {tpc: 0x180}
  - name: one less than a negative word
    given: {a0: 0x323ce45dbae6b1b0, a1: 0x323ce45dbae6b1b1}
    run: BSTART COND, 64; setc.ge a0, a1; BSTOP
    expect: {}
  - name: equal to a negative word, .sw
    given: {a0: 0xffffffffac0f8d3e, a1: 0xe5b0aa5ac0f8d3e}
    expect: {tpc: 0x180}
  - name: one less than a negative word, .sw
    given: {a0: 0xffffffffac0f8d3d, a1: 0xe5b0aa5ac0f8d3e}
    expect: {}
  - name: equal to a positive word, .sw
    given: {a0: 0x57e69a28, a1: 0xe378758557e69a28}
    expect: {tpc: 0x180}
  - name: one less than a positive word, .sw
    given: {a0: 0x57e69a27, a1: 0xe378758557e69a28}
    expect: {}
  - name: equal to a negative word, .uw
    given: {a0: 0xa92e1a9e, a1: 0x1b0b47e7a92e1a9e}
    run: BSTART COND, 64; setc.ge a0, a1.uw; BSTOP
    expect: {tpc: 0x180}
  - name: one less than a negative word, .uw
    given: {a0: 0xa92e1a9d, a1: 0x1b0b47e7a92e1a9e}
    run: BSTART COND, 64; setc.ge a0, a1.uw; BSTOP
    expect: {}
  - name: equal to a positive word, .uw
    given: {a0: 0x50663b0f, a1: 0xb557354150663b0f}
    run: BSTART COND, 64; setc.ge a0, a1.uw; BSTOP
    expect: {tpc: 0x180}
  - name: one less than a positive word, .uw
    given: {a0: 0x50663b0e, a1: 0xb557354150663b0f}
    run: BSTART COND, 64; setc.ge a0, a1.uw; BSTOP
    expect: {}
  - name: equal to a negative word, .alias3
    given: {a0: 0x4d820d3aa607de0, a1: 0x4d820d3aa607de0}
    run: BSTART COND, 64; setc.ge a0, a1.alias3; BSTOP
    expect: {tpc: 0x180}
  - name: one less than a negative word, .alias3
    given: {a0: 0x4d820d3aa607ddf, a1: 0x4d820d3aa607de0}
    run: BSTART COND, 64; setc.ge a0, a1.alias3; BSTOP
    expect: {}
- rule: A condition is set only in a conditional bundle, and that is checked before the sources are
  expect: {fault: BundleControl}
  cases:
  - name: no bundle
    breaks: instruction-in-bundle
    given: {a0: 1, a1: 1}
    run: setc.ge a0, a1
  - name: a system bundle
    breaks: bundle-conditional
    given: {a0: 1, a1: 1}
    run: BSTART.SYS FALL; setc.ge a0, a1
  - name: after its bundle's end
    breaks: instruction-in-bundle
    given: {a0: 1, a1: 1}
    run: BSTART COND, 64; BSTOP; setc.ge a0, a1
  - name: no bundle and no source
    breaks: instruction-in-bundle
    run: setc.ge u#1, a0
- rule: A bundle's condition is set once, by whichever instruction
  given: {a0: 1, a1: 1}
  cases:
  - name: after itself
    breaks: condition-set-once
    run: BSTART COND, 64; setc.ge a0, a1; setc.ge a0, a1
    expect: {fault: BundleControl}
  - name: after a true SETC
    breaks: condition-set-once
    run: BSTART COND, 64; setc.eq zero, zero; setc.ge a0, a1
    expect: {fault: BundleControl}
  - name: after a false one
    breaks: condition-set-once
    run: BSTART COND, 64; c.setc.ne zero, zero; setc.ge a0, a1
    expect: {fault: BundleControl}
  - name: in the next bundle
    run: BSTART COND, 64; setc.ge a0, a1; BSTOP; BSTART.FP COND, 32; setc.ge a0, a1; BSTOP
    expect: {tpc: 0x1c0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x1bf012dec8c782c6], u: [28, 29, 30, 0x1bf012dec8c782c6]}
    run: BSTART COND, 64; setc.ge t#4, u#4; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, t: [], u: []}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xeb4cb569ee386b4f], u: [28, 29, 30, 0xeb4cb569ee386b4e], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART COND, 64; setc.ge u#4, t#4; BSTOP
    expect:
    - {}
    - {fault: IllegalInstruction, retired: 1, t: [], u: [], ring: 1}
    - {tpc: 0x180, t: [0, 0, 0, 0], u: [0, 0, 0, 0]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x1704e5ccf78a5f88}
    run: BSTART COND, 64; setc.ge x3, x3.alias3; BSTOP
    expect: {tpc: 0x180}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: 0x60cc99e3f65e97a}
    run: BSTART COND, 64; setc.ge zero, a0.uw; BSTOP
  - name: SrcR is zero
    given: {a0: 0xbcb1a90eecec745b}
    run: BSTART COND, 64; setc.ge a0, zero.alias3; BSTOP
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0x197fac57c8ab79b, 30, 31]}
    run: BSTART COND, 64; setc.ge t#3, u#2.uw
  - name: SrcR finds no u#3
    given: {t: [0x170c85ab492b146a, 25, 26, 27], u: [28, 29]}
    run: BSTART COND, 64; setc.ge t#1, u#3
