id: PTO-AVS-BRU-SETC-GE-BOUND-001
summary: SETC.GE at the limits of its operands, and where it faults
instruction: SETC.GE
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  run: BSTART COND, 64; setc.ge a0, a1; BSTOP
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
- rule: Codes 1 and 2 extend SrcR's low word; 3 inverts it for AND and OR alone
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
    run: BSTART COND, 64; setc.ge a0, a1.sw; BSTOP
    expect: {tpc: 0x180}
  - name: one less than a negative word, .sw
    given: {a0: 0xffffffffac0f8d3d, a1: 0xe5b0aa5ac0f8d3e}
    run: BSTART COND, 64; setc.ge a0, a1.sw; BSTOP
    expect: {}
  - name: equal to a positive word, .sw
    given: {a0: 0x57e69a28, a1: 0xe378758557e69a28}
    run: BSTART COND, 64; setc.ge a0, a1.sw; BSTOP
    expect: {tpc: 0x180}
  - name: one less than a positive word, .sw
    given: {a0: 0x57e69a27, a1: 0xe378758557e69a28}
    run: BSTART COND, 64; setc.ge a0, a1.sw; BSTOP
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
    given: {a0: 1, a1: 1}
    run: setc.ge a0, a1
  - name: a system bundle
    given: {a0: 1, a1: 1}
    run: BSTART.SYS FALL; setc.ge a0, a1
  - name: after its bundle's end
    given: {a0: 1, a1: 1}
    run: BSTART COND, 64; BSTOP; setc.ge a0, a1
  - name: no bundle and no source
    run: setc.ge u#1, a0
- rule: A bundle's condition is set once, by whichever instruction
  given: {a0: 1, a1: 1}
  cases:
  - name: after itself
    run: BSTART COND, 64; setc.ge a0, a1; setc.ge a0, a1
    expect: {fault: BundleControl}
  - name: after a true SETC
    run: BSTART COND, 64; setc.eq zero, zero; setc.ge a0, a1
    expect: {fault: BundleControl}
  - name: after a false one
    run: BSTART COND, 64; c.setc.ne zero, zero; setc.ge a0, a1
    expect: {fault: BundleControl}
  - name: in the next bundle
    run: BSTART COND, 64; setc.ge a0, a1; BSTOP; BSTART.FP COND, 32; setc.ge a0, a1; BSTOP
    expect: {tpc: 0x1c0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 0x1bf012dec8c782c6, 27], u: [0x1bf012dec8c782c6, 29, 30, 31]}
    run: BSTART COND, 64; setc.ge t#3, u#1; BSTOP
    expect: {tpc: 0x180}
  - name: full queues, U first
    given: {t: [24, 0x6ffd69efa67a5f9, 26, 27], u: [28, 29, 30, 0x6ffd69efa67a5f8]}
    run: BSTART COND, 64; setc.ge u#4, t#2; BSTOP
    expect: {}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0x54249f41b0375b49}
    run: BSTART COND, 64; setc.ge s0, s0.alias3; BSTOP
    expect: {tpc: 0x180}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: 0x20075f7bb8914d73}
    run: BSTART COND, 64; setc.ge zero, a0; BSTOP
  - name: SrcR is zero
    given: {a0: 0xc63c72fe66e773fc}
    run: BSTART COND, 64; setc.ge a0, zero; BSTOP
- rule: A queue entry that is not available faults before any effect
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0x2e08a5ff2444acce, 30, 31]}
    run: BSTART COND, 64; setc.ge t#2, u#2
  - name: SrcR finds no u#2
    given: {t: [0x5c6669273d0f177e, 25, 26, 27], u: [28]}
    run: BSTART COND, 64; setc.ge t#1, u#2
