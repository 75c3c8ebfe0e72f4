id: PTO-AVS-BRU-SETC-GEU-BOUND-001
summary: SETC.GEU at the limits of its operands, and where it faults
instruction: SETC.GEU
origin: avs fill, with the model's results
run: BSTART COND, 64; setc.geu a0, a1; BSTOP
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  cases:
  - name: equal to 0
    expect: {tpc: 0x180}
  - name: one less than 0
    given: {a0: -1}
    expect: {tpc: 0x180}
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
  - name: only bit 2 differs
    given: {a0: 0x7a6761fc4a655bd4, a1: 0x7a6761fc4a655bd0}
    expect: {tpc: 0x180}
  - name: only bit 13 differs
    given: {a0: 0x7a6761fc4a657bd0, a1: 0x7a6761fc4a655bd0}
    expect: {tpc: 0x180}
  - name: only bit 20 differs
    given: {a0: 0x7a6761fc4a755bd0, a1: 0x7a6761fc4a655bd0}
    expect: {tpc: 0x180}
  - name: only bit 31 differs
    given: {a0: 0x7a6761fcca655bd0, a1: 0x7a6761fc4a655bd0}
    expect: {tpc: 0x180}
  - name: only bit 32 differs
    given: {a0: 0x7a6761fd4a655bd0, a1: 0x7a6761fc4a655bd0}
    expect: {tpc: 0x180}
  - name: only bit 43 differs
    given: {a0: 0x7a6769fc4a655bd0, a1: 0x7a6761fc4a655bd0}
    expect: {tpc: 0x180}
  - name: only bit 54 differs
    given: {a0: 0x7a2761fc4a655bd0, a1: 0x7a6761fc4a655bd0}
    expect: {}
  - name: only bit 63 differs
    given: {a0: 0xfa6761fc4a655bd0, a1: 0x7a6761fc4a655bd0}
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
    expect: {}
- rule: Codes 1 and 2 extend SrcR's low word; 3 inverts it for AND and OR alone
  run: BSTART COND, 64; setc.geu a0, a1.sw; BSTOP
  cases:
  - name: equal to a negative word
    given: {a0: 0x5e8c5243ba63d713, a1: 0x5e8c5243ba63d713}
    run: BSTART COND, 64; setc.geu a0, a1; BSTOP
    expect: {tpc: 0x180}
  - name: one less than a negative word
    given: {a0: 0x5e8c5243ba63d712, a1: 0x5e8c5243ba63d713}
    run: BSTART COND, 64; setc.geu a0, a1; BSTOP
    expect: {}
  - name: equal to a negative word, .sw
    given: {a0: 0xffffffff82fac221, a1: 0x172fe9982fac221}
    expect: {tpc: 0x180}
  - name: one less than a negative word, .sw
    given: {a0: 0xffffffff82fac220, a1: 0x172fe9982fac221}
    expect: {}
  - name: equal to a positive word, .sw
    given: {a0: 0x597cd9e8, a1: 0x81ff5ac3597cd9e8}
    expect: {tpc: 0x180}
  - name: one less than a positive word, .sw
    given: {a0: 0x597cd9e7, a1: 0x81ff5ac3597cd9e8}
    expect: {}
  - name: equal to a negative word, .uw
    given: {a0: 0x85ef147c, a1: 0x7930ddbd85ef147c}
    run: BSTART COND, 64; setc.geu a0, a1.uw; BSTOP
    expect: {tpc: 0x180}
  - name: one less than a negative word, .uw
    given: {a0: 0x85ef147b, a1: 0x7930ddbd85ef147c}
    run: BSTART COND, 64; setc.geu a0, a1.uw; BSTOP
    expect: {}
  - name: equal to a positive word, .uw
    given: {a0: 0x6d9223da, a1: 0xba7f472d6d9223da}
    run: BSTART COND, 64; setc.geu a0, a1.uw; BSTOP
    expect: {tpc: 0x180}
  - name: one less than a positive word, .uw
    given: {a0: 0x6d9223d9, a1: 0xba7f472d6d9223da}
    run: BSTART COND, 64; setc.geu a0, a1.uw; BSTOP
    expect: {}
  - name: equal to a negative word, .alias3
    given: {a0: 0x233991fb92d5d81c, a1: 0x233991fb92d5d81c}
    run: BSTART COND, 64; setc.geu a0, a1.alias3; BSTOP
    expect: {tpc: 0x180}
  - name: one less than a negative word, .alias3
    given: {a0: 0x233991fb92d5d81b, a1: 0x233991fb92d5d81c}
    run: BSTART COND, 64; setc.geu a0, a1.alias3; BSTOP
    expect: {}
- rule: A condition is set only in a conditional bundle, and that is checked before the sources are
  expect: {fault: BundleControl}
  cases:
  - name: no bundle
    breaks: instruction-in-bundle
    given: {a0: 1, a1: 1}
    run: setc.geu a0, a1
  - name: a direct bundle
    breaks: bundle-conditional
    given: {a0: 1, a1: 1}
    run: BSTART DIRECT, 64; setc.geu a0, a1
  - name: after its bundle's end
    breaks: instruction-in-bundle
    given: {a0: 1, a1: 1}
    run: BSTART COND, 64; BSTOP; setc.geu a0, a1
  - name: no bundle and no source
    breaks: instruction-in-bundle
    run: setc.geu u#1, a0
- rule: A bundle's condition is set once, by whichever instruction
  given: {a0: 1, a1: 1}
  cases:
  - name: after itself
    breaks: condition-set-once
    run: BSTART COND, 64; setc.geu a0, a1; setc.geu a0, a1
    expect: {fault: BundleControl}
  - name: after a true SETC
    breaks: condition-set-once
    run: BSTART COND, 64; setc.eq zero, zero; setc.geu a0, a1
    expect: {fault: BundleControl}
  - name: after a false one
    breaks: condition-set-once
    run: BSTART COND, 64; c.setc.ne zero, zero; setc.geu a0, a1
    expect: {fault: BundleControl}
  - name: in the next bundle
    run: BSTART COND, 64; setc.geu a0, a1; BSTOP; BSTART.FP COND, 32; setc.geu a0, a1; BSTOP
    expect: {tpc: 0x1c0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x377e489a134c3b73], u: [28, 29, 30, 0x377e489a134c3b73]}
    run: BSTART COND, 64; setc.geu t#4, u#4.alias3; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, t: [], u: []}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x772c9821beca59c5], u: [28, 29, 30, 0x772c9821beca59c5], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART COND, 64; setc.geu u#4, t#4.alias3; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, t: [], u: [], ring: 1}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x59323d0ddc9db1ce}
    run: BSTART COND, 64; setc.geu x3, x3; BSTOP
    expect: {tpc: 0x180}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xb41d38357c7e3a35}
    run: BSTART COND, 64; setc.geu zero, a0; BSTOP
    expect: {}
  - name: SrcR is zero
    given: {a0: 0x293f4700}
    run: BSTART COND, 64; setc.geu a0, zero.sw; BSTOP
    expect: {tpc: 0x180}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0xbe9d43c4990741be, 30, 31]}
    run: BSTART COND, 64; setc.geu t#3, u#2.sw
  - name: SrcR finds no u#1
    given: {t: [0xd9ba76c7, 25, 26, 27]}
    run: BSTART COND, 64; setc.geu t#1, u#1.uw
