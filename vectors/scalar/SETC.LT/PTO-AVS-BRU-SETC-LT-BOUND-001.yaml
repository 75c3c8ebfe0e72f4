id: PTO-AVS-BRU-SETC-LT-BOUND-001
summary: SETC.LT at the limits of its operands, and where it faults
instruction: SETC.LT
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  run: BSTART COND, 64; setc.lt a0, a1; BSTOP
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
    expect: {}
  - name: only bit 5 differs
    given: {a0: 0x5d76a40c5aa9910a, a1: 0x5d76a40c5aa9912a}
    expect: {tpc: 0x180}
  - name: only bit 9 differs
    given: {a0: 0x5d76a40c5aa9932a, a1: 0x5d76a40c5aa9912a}
    expect: {}
  - name: only bit 22 differs
    given: {a0: 0x5d76a40c5ae9912a, a1: 0x5d76a40c5aa9912a}
    expect: {}
  - name: only bit 31 differs
    given: {a0: 0x5d76a40cdaa9912a, a1: 0x5d76a40c5aa9912a}
    expect: {}
  - name: only bit 32 differs
    given: {a0: 0x5d76a40d5aa9912a, a1: 0x5d76a40c5aa9912a}
    expect: {}
  - name: only bit 40 differs
    given: {a0: 0x5d76a50c5aa9912a, a1: 0x5d76a40c5aa9912a}
    expect: {}
  - name: only bit 51 differs
    given: {a0: 0x5d7ea40c5aa9912a, a1: 0x5d76a40c5aa9912a}
    expect: {}
  - name: only bit 63 differs
    given: {a0: 0xdd76a40c5aa9912a, a1: 0x5d76a40c5aa9912a}
    expect: {tpc: 0x180}
- rule: Codes 1 and 2 extend SrcR's low word; 3 inverts it for AND and OR alone
  cases:
  - name: equal to a negative word
    given: {a0: 0x34ad038daa3d5d6a, a1: 0x34ad038daa3d5d6a}
    run: BSTART COND, 64; setc.lt a0, a1; BSTOP
    expect: {}
  - name: one less than a negative word
    given: {a0: 0x34ad038daa3d5d69, a1: 0x34ad038daa3d5d6a}
    run: BSTART COND, 64; setc.lt a0, a1; BSTOP
    expect: {tpc: 0x180}
  - name: equal to a negative word, .sw
    given: {a0: 0xffffffff8694bf71, a1: 0x5a5bc3378694bf71}
    run: BSTART COND, 64; setc.lt a0, a1.sw; BSTOP
    expect: {}
  - name: one less than a negative word, .sw
    given: {a0: 0xffffffff8694bf70, a1: 0x5a5bc3378694bf71}
    run: BSTART COND, 64; setc.lt a0, a1.sw; BSTOP
    expect: {tpc: 0x180}
  - name: equal to a positive word, .sw
    given: {a0: 0x60d5b279, a1: 0xa836063f60d5b279}
    run: BSTART COND, 64; setc.lt a0, a1.sw; BSTOP
    expect: {}
  - name: one less than a positive word, .sw
    given: {a0: 0x60d5b278, a1: 0xa836063f60d5b279}
    run: BSTART COND, 64; setc.lt a0, a1.sw; BSTOP
    expect: {tpc: 0x180}
  - name: equal to a negative word, .uw
    given: {a0: 0xa8b8bdec, a1: 0x1a93804ba8b8bdec}
    run: BSTART COND, 64; setc.lt a0, a1.uw; BSTOP
    expect: {}
  - name: one less than a negative word, .uw
    given: {a0: 0xa8b8bdeb, a1: 0x1a93804ba8b8bdec}
    run: BSTART COND, 64; setc.lt a0, a1.uw; BSTOP
    expect: {tpc: 0x180}
  - name: equal to a positive word, .uw
    given: {a0: 0x6a3538b6, a1: 0xd9645abf6a3538b6}
    run: BSTART COND, 64; setc.lt a0, a1.uw; BSTOP
    expect: {}
  - name: one less than a positive word, .uw
    given: {a0: 0x6a3538b5, a1: 0xd9645abf6a3538b6}
    run: BSTART COND, 64; setc.lt a0, a1.uw; BSTOP
    expect: {tpc: 0x180}
  - name: equal to a negative word, .alias3
    given: {a0: 0x4db3516b9e4367d2, a1: 0x4db3516b9e4367d2}
    run: BSTART COND, 64; setc.lt a0, a1.alias3; BSTOP
    expect: {}
  - name: one less than a negative word, .alias3
    given: {a0: 0x4db3516b9e4367d1, a1: 0x4db3516b9e4367d2}
    run: BSTART COND, 64; setc.lt a0, a1.alias3; BSTOP
    expect: {tpc: 0x180}
- rule: A condition is set only in a conditional bundle, and that is checked before the sources are
  expect: {fault: BundleControl}
  cases:
  - name: no bundle
    given: {a0: 1, a1: 1}
    run: setc.lt a0, a1
  - name: after its bundle's end
    given: {a0: 1, a1: 1}
    run: BSTART COND, 64; BSTOP; setc.lt a0, a1
  - name: a system bundle
    given: {a0: 1, a1: 1}
    run: BSTART.SYS FALL; setc.lt a0, a1
  - name: no bundle and no source
    run: setc.lt u#1, a0
- rule: A bundle's condition is set once, by whichever instruction
  given: {a1: 1}
  cases:
  - name: after itself
    given: {a0: 1}
    run: BSTART COND, 64; setc.lt a0, a1; setc.lt a0, a1
    expect: {fault: BundleControl}
  - name: after a true SETC
    given: {a0: 1}
    run: BSTART COND, 64; setc.eq zero, zero; setc.lt a0, a1
    expect: {fault: BundleControl}
  - name: after a false one
    given: {a0: 1}
    run: BSTART COND, 64; c.setc.ne zero, zero; setc.lt a0, a1
    expect: {fault: BundleControl}
  - name: in the next bundle
    run: BSTART COND, 64; setc.lt a0, a1; BSTOP; BSTART.FP COND, 32; setc.lt a0, a1; BSTOP
    expect: {tpc: 0x1c0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  expect: {}
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x3ea8205267b00c2f], u: [28, 0x3ea8205267b00c2f, 30, 31]}
    run: BSTART COND, 64; setc.lt t#4, u#2.alias3; BSTOP
  - name: full queues, U first
    given: {t: [24, 25, 0x445e4baceb8d1d64, 27], u: [28, 0x445e4baceb8d1d64, 30, 31]}
    run: BSTART COND, 64; setc.lt u#2, t#3.alias3; BSTOP
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0xc0f46585b63501f0}
    run: BSTART COND, 64; setc.lt s0, s0; BSTOP
    expect: {}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {tpc: 0x180}
  cases:
  - name: SrcL is zero
    given: {a0: 0x58706169faba2a45}
    run: BSTART COND, 64; setc.lt zero, a0.uw; BSTOP
  - name: SrcR is zero
    given: {a0: 0xb9324daf3a3ee615}
    run: BSTART COND, 64; setc.lt a0, zero; BSTOP
- rule: A queue entry that is not available faults before any effect
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0x66b94099d34028db, 30, 31]}
    run: BSTART COND, 64; setc.lt t#3, u#2.alias3
  - name: SrcR finds no u#1
    given: {t: [0x7f239f4f, 25, 26, 27]}
    run: BSTART COND, 64; setc.lt t#1, u#1.sw
