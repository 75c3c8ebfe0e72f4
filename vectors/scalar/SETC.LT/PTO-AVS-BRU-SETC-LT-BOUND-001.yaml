id: PTO-AVS-BRU-SETC-LT-BOUND-001
summary: SETC.LT at the limits of its operands, and where it faults
instruction: SETC.LT
origin: avs fill, with the model's results
run: BSTART COND, 64; setc.lt a0, a1; BSTOP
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
  - name: the smallest against the largest
    given: {a0: 0x8000000000000000, a1: 0x7fffffffffffffff}
    expect: {tpc: 0x180}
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
    expect: {}
- rule: Codes 1 and 2 extend SrcR's low word; 3 inverts it for AND and OR alone
  run: BSTART COND, 64; setc.lt a0, a1.sw; BSTOP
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
    expect: {}
  - name: one less than a negative word, .sw
    given: {a0: 0xffffffff8694bf70, a1: 0x5a5bc3378694bf71}
    expect: {tpc: 0x180}
  - name: equal to a positive word, .sw
    given: {a0: 0x60d5b279, a1: 0xa836063f60d5b279}
    expect: {}
  - name: one less than a positive word, .sw
    given: {a0: 0x60d5b278, a1: 0xa836063f60d5b279}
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
    breaks: instruction-in-bundle
    given: {a0: 1, a1: 1}
    run: setc.lt a0, a1
  - name: after its bundle's end
    breaks: instruction-in-bundle
    given: {a0: 1, a1: 1}
    run: BSTART COND, 64; BSTOP; setc.lt a0, a1
  - name: a system bundle
    breaks: bundle-conditional
    given: {a0: 1, a1: 1}
    run: BSTART.SYS FALL; setc.lt a0, a1
  - name: no bundle and no source
    breaks: instruction-in-bundle
    run: setc.lt u#1, a0
- rule: A bundle's condition is set once, by whichever instruction
  given: {a1: 1}
  cases:
  - name: after itself
    breaks: condition-set-once
    given: {a0: 1}
    run: BSTART COND, 64; setc.lt a0, a1; setc.lt a0, a1
    expect: {fault: BundleControl}
  - name: after a true SETC
    breaks: condition-set-once
    given: {a0: 1}
    run: BSTART COND, 64; setc.eq zero, zero; setc.lt a0, a1
    expect: {fault: BundleControl}
  - name: after a false one
    breaks: condition-set-once
    given: {a0: 1}
    run: BSTART COND, 64; c.setc.ne zero, zero; setc.lt a0, a1
    expect: {fault: BundleControl}
  - name: in the next bundle
    run: BSTART COND, 64; setc.lt a0, a1; BSTOP; BSTART.FP COND, 32; setc.lt a0, a1; BSTOP
    expect: {tpc: 0x1c0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x3ea8205267b00c2f], u: [28, 29, 30, 0x3ea8205267b00c2f]}
    run: BSTART COND, 64; setc.lt t#4, u#4.alias3; BSTOP
    expect:
    - {}
    - {fault: IllegalInstruction, retired: 1, t: [], u: []}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x5a5b150379a255ad], u: [28, 29, 30, 0x79a255ad], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART COND, 64; setc.lt u#4, t#4.uw; BSTOP
    expect:
    - {}
    - {fault: IllegalInstruction, retired: 1, t: [], u: [], ring: 1}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x99e23c3f9c749592}
    run: BSTART COND, 64; setc.lt x3, x3; BSTOP
    expect: {}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {tpc: 0x180}
  cases:
  - name: SrcL is zero
    given: {a0: 0xa3337831b3f63eee}
    run: BSTART COND, 64; setc.lt zero, a0.uw; BSTOP
  - name: SrcR is zero
    given: {a0: 0x9ac39b2cb8c4c7fc}
    run: BSTART COND, 64; setc.lt a0, zero.alias3; BSTOP
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0x9fe094def20b6f11, 30, 31]}
    run: BSTART COND, 64; setc.lt t#3, u#2.uw
  - name: SrcR finds no u#2
    given: {t: [0x7c8bd270, 25, 26, 27], u: [28]}
    run: BSTART COND, 64; setc.lt t#1, u#2.uw
