id: PTO-AVS-BRU-SETC-LTU-BOUND-001
summary: SETC.LTU at the limits of its operands, and where it faults
instruction: SETC.LTU
origin: avs fill, with the model's results
run: BSTART COND, 64; setc.ltu a0, a1; BSTOP
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  cases:
  - name: equal to 0
    expect: {}
  - name: one less than 0
    given: {a0: -1}
    expect: {}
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
  - name: only bit 6 differs
    given: {a0: 0x4b6986f20bef0013, a1: 0x4b6986f20bef0053}
    expect: {tpc: 0x180}
  - name: only bit 15 differs
    given: {a0: 0x4b6986f20bef8053, a1: 0x4b6986f20bef0053}
    expect: {}
  - name: only bit 16 differs
    given: {a0: 0x4b6986f20bee0053, a1: 0x4b6986f20bef0053}
    expect: {tpc: 0x180}
  - name: only bit 31 differs
    given: {a0: 0x4b6986f28bef0053, a1: 0x4b6986f20bef0053}
    expect: {}
  - name: only bit 32 differs
    given: {a0: 0x4b6986f30bef0053, a1: 0x4b6986f20bef0053}
    expect: {}
  - name: only bit 44 differs
    given: {a0: 0x4b6996f20bef0053, a1: 0x4b6986f20bef0053}
    expect: {}
  - name: only bit 51 differs
    given: {a0: 0x4b6186f20bef0053, a1: 0x4b6986f20bef0053}
    expect: {tpc: 0x180}
  - name: only bit 63 differs
    given: {a0: 0xcb6986f20bef0053, a1: 0x4b6986f20bef0053}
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
    expect: {}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {tpc: 0x180}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {}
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
  run: BSTART COND, 64; setc.ltu a0, a1.sw; BSTOP
  cases:
  - name: equal to a negative word
    given: {a0: 0x63961c558188a7dc, a1: 0x63961c558188a7dc}
    run: BSTART COND, 64; setc.ltu a0, a1; BSTOP
    expect: {}
  - name: one less than a negative word
    given: {a0: 0x63961c558188a7db, a1: 0x63961c558188a7dc}
    run: BSTART COND, 64; setc.ltu a0, a1; BSTOP
    expect: {tpc: 0x180}
  - name: equal to a negative word, .sw
    given: {a0: 0xffffffff84afec12, a1: 0x646b6f8784afec12}
    expect: {}
  - name: one less than a negative word, .sw
    given: {a0: 0xffffffff84afec11, a1: 0x646b6f8784afec12}
    expect: {tpc: 0x180}
  - name: equal to a positive word, .sw
    given: {a0: 0x755c919f, a1: 0xbff70a47755c919f}
    expect: {}
  - name: one less than a positive word, .sw
    given: {a0: 0x755c919e, a1: 0xbff70a47755c919f}
    expect: {tpc: 0x180}
  - name: equal to a negative word, .uw
    given: {a0: 0x9c45189d, a1: 0x6f4e65dd9c45189d}
    run: BSTART COND, 64; setc.ltu a0, a1.uw; BSTOP
    expect: {}
  - name: one less than a negative word, .uw
    given: {a0: 0x9c45189c, a1: 0x6f4e65dd9c45189d}
    run: BSTART COND, 64; setc.ltu a0, a1.uw; BSTOP
    expect: {tpc: 0x180}
  - name: equal to a positive word, .uw
    given: {a0: 0x64c9663b, a1: 0xa17e954b64c9663b}
    run: BSTART COND, 64; setc.ltu a0, a1.uw; BSTOP
    expect: {}
  - name: one less than a positive word, .uw
    given: {a0: 0x64c9663a, a1: 0xa17e954b64c9663b}
    run: BSTART COND, 64; setc.ltu a0, a1.uw; BSTOP
    expect: {tpc: 0x180}
  - name: equal to a negative word, .alias3
    given: {a0: 0x30230b8daa17f1d6, a1: 0x30230b8daa17f1d6}
    run: BSTART COND, 64; setc.ltu a0, a1.alias3; BSTOP
    expect: {}
  - name: one less than a negative word, .alias3
    given: {a0: 0x30230b8daa17f1d5, a1: 0x30230b8daa17f1d6}
    run: BSTART COND, 64; setc.ltu a0, a1.alias3; BSTOP
    expect: {tpc: 0x180}
- rule: A condition is set only in a conditional bundle, and that is checked before the sources are
  expect: {fault: BundleControl}
  cases:
  - name: no bundle
    breaks: instruction-in-bundle
    given: {a0: 1, a1: 1}
    run: setc.ltu a0, a1
  - name: after its bundle's end
    breaks: instruction-in-bundle
    given: {a0: 1, a1: 1}
    run: BSTART COND, 64; BSTOP; setc.ltu a0, a1
  - name: a bundle that falls through
    breaks: bundle-conditional
    given: {a0: 1, a1: 1}
    run: BSTART.STD FALL; setc.ltu a0, a1
  - name: no bundle and no source
    breaks: instruction-in-bundle
    run: setc.ltu u#1, a0
- rule: A bundle's condition is set once, by whichever instruction
  given: {a1: 1}
  cases:
  - name: after itself
    breaks: condition-set-once
    given: {a0: 1}
    run: BSTART COND, 64; setc.ltu a0, a1; setc.ltu a0, a1
    expect: {fault: BundleControl}
  - name: after a true SETC
    breaks: condition-set-once
    given: {a0: 1}
    run: BSTART COND, 64; setc.eq zero, zero; setc.ltu a0, a1
    expect: {fault: BundleControl}
  - name: after a false one
    breaks: condition-set-once
    given: {a0: 1}
    run: BSTART COND, 64; c.setc.ne zero, zero; setc.ltu a0, a1
    expect: {fault: BundleControl}
  - name: in the next bundle
    run: BSTART COND, 64; setc.ltu a0, a1; BSTOP; BSTART.FP COND, 32; setc.ltu a0, a1; BSTOP
    expect: {tpc: 0x1c0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x1e7f68b6], u: [28, 29, 30, 0xc0646da21e7f68b7]}
    run: BSTART COND, 64; setc.ltu t#4, u#4.uw; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, t: [], u: []}
    - {t: [0, 0, 0, 0], u: [0, 0, 0, 0]}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xe17aeb6b5909b0c5], u: [28, 29, 30, 0x5909b0c4], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART COND, 64; setc.ltu u#4, t#4.uw; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, t: [], u: [], ring: 1}
    - {t: [0, 0, 0, 0], u: [0, 0, 0, 0]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0xf6ac2d12339727f8}
    run: BSTART COND, 64; setc.ltu x3, x3.sw; BSTOP
    expect: {}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x23f4e15b1ace9ed6}
    run: BSTART COND, 64; setc.ltu zero, a0; BSTOP
    expect: {tpc: 0x180}
  - name: SrcR is zero
    given: {a0: 0xa9f61c35}
    run: BSTART COND, 64; setc.ltu a0, zero.uw; BSTOP
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0x22a48a44639b29f2, 30, 31]}
    run: BSTART COND, 64; setc.ltu t#2, u#2
  - name: SrcR finds no u#3
    given: {t: [0x55252e09afa64e67, 25, 26, 27], u: [28, 29]}
    run: BSTART COND, 64; setc.ltu t#1, u#3.alias3
