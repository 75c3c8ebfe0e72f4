id: PTO-AVS-BRU-SETC-EQ-BOUND-001
summary: SETC.EQ at the limits of its operands, and where it faults
instruction: SETC.EQ
origin: avs fill, with the model's results
run: BSTART COND, 64; setc.eq a0, a1; BSTOP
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
    expect: {}
  - name: only bit 5 differs
    given: {a0: 0x5e1edac610bb49ae, a1: 0x5e1edac610bb498e}
    expect: {}
  - name: only bit 15 differs
    given: {a0: 0x5e1edac610bbc98e, a1: 0x5e1edac610bb498e}
    expect: {}
  - name: only bit 18 differs
    given: {a0: 0x5e1edac610bf498e, a1: 0x5e1edac610bb498e}
    expect: {}
  - name: only bit 31 differs
    given: {a0: 0x5e1edac690bb498e, a1: 0x5e1edac610bb498e}
    expect: {}
  - name: only bit 32 differs
    given: {a0: 0x5e1edac710bb498e, a1: 0x5e1edac610bb498e}
    expect: {}
  - name: only bit 42 differs
    given: {a0: 0x5e1edec610bb498e, a1: 0x5e1edac610bb498e}
    expect: {}
  - name: only bit 54 differs
    given: {a0: 0x5e5edac610bb498e, a1: 0x5e1edac610bb498e}
    expect: {}
  - name: only bit 63 differs
    given: {a0: 0xde1edac610bb498e, a1: 0x5e1edac610bb498e}
    expect: {}
  - name: the smallest against the largest
    given: {a0: 0x8000000000000000, a1: 0x7fffffffffffffff}
    expect: {}
  - name: the largest against 1
    given: {a0: 0x7fffffffffffffff, a1: 1}
    expect: {}
  - name: bit 31 against 1
    given: {a0: 0x80000000, a1: 1}
    expect: {}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1}
    expect: {}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1}
    expect: {}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000}
    expect: {tpc: 0x180}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000}
    expect: {}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {tpc: 0x180}
  - name: 0 and the smallest doubleword
    given: {a1: 0x8000000000000000}
    expect: {}
- rule: Codes 1 and 2 extend SrcR's low word; 3 inverts it for AND and OR alone
  run: BSTART COND, 64; setc.eq a0, a1.sw; BSTOP
  cases:
  - name: equal to a negative word
    given: {a0: 0x5d788aa99d03e99b, a1: 0x5d788aa99d03e99b}
    run: BSTART COND, 64; setc.eq a0, a1; BSTOP
    expect: {tpc: 0x180}
  - name: one less than a negative word
    given: {a0: 0x5d788aa99d03e99a, a1: 0x5d788aa99d03e99b}
    run: BSTART COND, 64; setc.eq a0, a1; BSTOP
    expect: {}
  - name: equal to a negative word, .sw
    given: {a0: 0xffffffffbf76e725, a1: 0x5eb57087bf76e725}
    expect: {tpc: 0x180}
  - name: one less than a negative word, .sw
    given: {a0: 0xffffffffbf76e724, a1: 0x5eb57087bf76e725}
    expect: {}
  - name: equal to a positive word, .sw
    given: {a0: 0x407122e9, a1: 0xaffcff2d407122e9}
    expect: {tpc: 0x180}
  - name: one less than a positive word, .sw
    given: {a0: 0x407122e8, a1: 0xaffcff2d407122e9}
    expect: {}
  - name: equal to a negative word, .uw
    given: {a0: 0x972a7784, a1: 0x21b2b125972a7784}
    run: BSTART COND, 64; setc.eq a0, a1.uw; BSTOP
    expect: {tpc: 0x180}
  - name: one less than a negative word, .uw
    given: {a0: 0x972a7783, a1: 0x21b2b125972a7784}
    run: BSTART COND, 64; setc.eq a0, a1.uw; BSTOP
    expect: {}
  - name: equal to a positive word, .uw
    given: {a0: 0x67552b06, a1: 0xfd30cf7b67552b06}
    run: BSTART COND, 64; setc.eq a0, a1.uw; BSTOP
    expect: {tpc: 0x180}
  - name: one less than a positive word, .uw
    given: {a0: 0x67552b05, a1: 0xfd30cf7b67552b06}
    run: BSTART COND, 64; setc.eq a0, a1.uw; BSTOP
    expect: {}
  - name: equal to a negative word, .alias3
    given: {a0: 0x680493b789dcf022, a1: 0x680493b789dcf022}
    run: BSTART COND, 64; setc.eq a0, a1.alias3; BSTOP
    expect: {tpc: 0x180}
  - name: one less than a negative word, .alias3
    given: {a0: 0x680493b789dcf021, a1: 0x680493b789dcf022}
    run: BSTART COND, 64; setc.eq a0, a1.alias3; BSTOP
    expect: {}
- rule: A condition is set only in a conditional bundle, and that is checked before the sources are
  expect: {fault: BundleControl}
  cases:
  - name: no bundle
    breaks: instruction-in-bundle
    given: {a0: 1, a1: 1}
    run: setc.eq a0, a1
  - name: a direct bundle
    breaks: bundle-conditional
    given: {a0: 1, a1: 1}
    run: BSTART DIRECT, 64; setc.eq a0, a1
  - name: a bundle that falls through
    breaks: bundle-conditional
    given: {a0: 1, a1: 1}
    run: BSTART.STD FALL; setc.eq a0, a1
  - name: no bundle and no source
    breaks: instruction-in-bundle
    run: setc.eq u#1, a0
- rule: A bundle's condition is set once, by whichever instruction
  given: {a0: 1, a1: 1}
  cases:
  - name: after itself
    breaks: condition-set-once
    run: BSTART COND, 64; setc.eq a0, a1; setc.eq a0, a1
    expect: {fault: BundleControl}
  - name: after a true SETC
    breaks: condition-set-once
    run: BSTART COND, 64; setc.eq zero, zero; setc.eq a0, a1
    expect: {fault: BundleControl}
  - name: after a false one
    breaks: condition-set-once
    run: BSTART COND, 64; c.setc.ne zero, zero; setc.eq a0, a1
    expect: {fault: BundleControl}
  - name: in the next bundle
    run: BSTART COND, 64; setc.eq a0, a1; BSTOP; BSTART.FP COND, 32; setc.eq a0, a1; BSTOP
    expect: {tpc: 0x1c0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x971a4438ad56d9aa], u: [28, 29, 30, 0x971a4438ad56d9aa]}
    run: BSTART COND, 64; setc.eq t#4, u#4.alias3; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, t: [], u: []}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xc5b84ddd1010f9f8], u: [28, 29, 30, 0x1010f9f8], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART COND, 64; setc.eq u#4, t#4.uw; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, t: [], u: [], ring: 1}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0xd1f39f35d5067dc6}
    run: BSTART COND, 64; setc.eq x3, x3; BSTOP
    expect: {tpc: 0x180}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: 0xf33a5f4ed33ca43}
    run: BSTART COND, 64; setc.eq zero, a0.alias3; BSTOP
  - name: SrcR is zero
    given: {a0: 0x538b4607}
    run: BSTART COND, 64; setc.eq a0, zero.sw; BSTOP
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0xfde04196fd967e2c, 30, 31]}
    run: BSTART COND, 64; setc.eq t#3, u#2
  - name: SrcR finds no u#3
    given: {t: [0xd614282591f65613, 25, 26, 27], u: [28, 29]}
    run: BSTART COND, 64; setc.eq t#1, u#3.alias3
