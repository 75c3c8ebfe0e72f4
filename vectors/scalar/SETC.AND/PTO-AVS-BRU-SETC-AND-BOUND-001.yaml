id: PTO-AVS-BRU-SETC-AND-BOUND-001
summary: SETC.AND at the limits of its operands, and where it faults
instruction: SETC.AND
origin: avs fill, with the model's results
run: BSTART COND, 64; setc.and a0, a1; BSTOP
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  cases:
  - name: no bit shared with 0
    given: {a0: -1}
    expect: {}
  - name: the top bit shared with 0
    expect: {}
  - name: no bit shared with 1
    given: {a0: -2, a1: 1}
    expect: {}
  - name: the top bit shared with 1
    given: {a0: 1, a1: 1}
    expect: {tpc: 0x180}
  - name: no bit shared with -1
    given: {a1: -1}
    expect: {}
  - name: the top bit shared with -1
    given: {a0: 0x8000000000000000, a1: -1}
    expect: {tpc: 0x180}
  - name: no bit shared with the largest
    given: {a0: 0x8000000000000000, a1: 0x7fffffffffffffff}
    expect: {}
  - name: the top bit shared with the largest
    given: {a0: 0x4000000000000000, a1: 0x7fffffffffffffff}
    expect: {tpc: 0x180}
  - name: no bit shared with the smallest
    given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000}
    expect: {}
  - name: the top bit shared with the smallest
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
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
    expect: {tpc: 0x180}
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
- rule: One bit of the left operand is enough to decide
  expect: {tpc: 0x180}
  cases:
  - name: left bit 0
    given: {a0: 1, a1: 1}
  - name: left bit 1
    given: {a0: 2, a1: 2}
  - name: left bit 2
    given: {a0: 4, a1: 4}
  - name: left bit 3
    given: {a0: 8, a1: 8}
  - name: left bit 4
    given: {a0: 16, a1: 16}
  - name: left bit 5
    given: {a0: 32, a1: 32}
  - name: left bit 6
    given: {a0: 64, a1: 64}
  - name: left bit 7
    given: {a0: 0x80, a1: 0x80}
  - name: left bit 8
    given: {a0: 0x100, a1: 0x100}
  - name: left bit 9
    given: {a0: 0x200, a1: 0x200}
  - name: left bit 10
    given: {a0: 0x400, a1: 0x400}
  - name: left bit 11
    given: {a0: 0x800, a1: 0x800}
  - name: left bit 12
    given: {a0: 0x1000, a1: 0x1000}
  - name: left bit 13
    given: {a0: 0x2000, a1: 0x2000}
  - name: left bit 14
    given: {a0: 0x4000, a1: 0x4000}
  - name: left bit 15
    given: {a0: 0x8000, a1: 0x8000}
  - name: left bit 16
    given: {a0: 0x10000, a1: 0x10000}
  - name: left bit 17
    given: {a0: 0x20000, a1: 0x20000}
  - name: left bit 18
    given: {a0: 0x40000, a1: 0x40000}
  - name: left bit 19
    given: {a0: 0x80000, a1: 0x80000}
  - name: left bit 20
    given: {a0: 0x100000, a1: 0x100000}
  - name: left bit 21
    given: {a0: 0x200000, a1: 0x200000}
  - name: left bit 22
    given: {a0: 0x400000, a1: 0x400000}
  - name: left bit 23
    given: {a0: 0x800000, a1: 0x800000}
  - name: left bit 24
    given: {a0: 0x1000000, a1: 0x1000000}
  - name: left bit 25
    given: {a0: 0x2000000, a1: 0x2000000}
  - name: left bit 26
    given: {a0: 0x4000000, a1: 0x4000000}
  - name: left bit 27
    given: {a0: 0x8000000, a1: 0x8000000}
  - name: left bit 28
    given: {a0: 0x10000000, a1: 0x10000000}
  - name: left bit 29
    given: {a0: 0x20000000, a1: 0x20000000}
  - name: left bit 30
    given: {a0: 0x40000000, a1: 0x40000000}
  - name: left bit 31
    given: {a0: 0x80000000, a1: 0x80000000}
  - name: left bit 32
    given: {a0: 0x100000000, a1: 0x100000000}
  - name: left bit 33
    given: {a0: 0x200000000, a1: 0x200000000}
  - name: left bit 34
    given: {a0: 0x400000000, a1: 0x400000000}
  - name: left bit 35
    given: {a0: 0x800000000, a1: 0x800000000}
  - name: left bit 36
    given: {a0: 0x1000000000, a1: 0x1000000000}
  - name: left bit 37
    given: {a0: 0x2000000000, a1: 0x2000000000}
  - name: left bit 38
    given: {a0: 0x4000000000, a1: 0x4000000000}
  - name: left bit 39
    given: {a0: 0x8000000000, a1: 0x8000000000}
  - name: left bit 40
    given: {a0: 0x10000000000, a1: 0x10000000000}
  - name: left bit 41
    given: {a0: 0x20000000000, a1: 0x20000000000}
  - name: left bit 42
    given: {a0: 0x40000000000, a1: 0x40000000000}
  - name: left bit 43
    given: {a0: 0x80000000000, a1: 0x80000000000}
  - name: left bit 44
    given: {a0: 0x100000000000, a1: 0x100000000000}
  - name: left bit 45
    given: {a0: 0x200000000000, a1: 0x200000000000}
  - name: left bit 46
    given: {a0: 0x400000000000, a1: 0x400000000000}
  - name: left bit 47
    given: {a0: 0x800000000000, a1: 0x800000000000}
  - name: left bit 48
    given: {a0: 0x1000000000000, a1: 0x1000000000000}
  - name: left bit 49
    given: {a0: 0x2000000000000, a1: 0x2000000000000}
  - name: left bit 50
    given: {a0: 0x4000000000000, a1: 0x4000000000000}
  - name: left bit 51
    given: {a0: 0x8000000000000, a1: 0x8000000000000}
  - name: left bit 52
    given: {a0: 0x10000000000000, a1: 0x10000000000000}
  - name: left bit 53
    given: {a0: 0x20000000000000, a1: 0x20000000000000}
  - name: left bit 54
    given: {a0: 0x40000000000000, a1: 0x40000000000000}
  - name: left bit 55
    given: {a0: 0x80000000000000, a1: 0x80000000000000}
  - name: left bit 56
    given: {a0: 0x100000000000000, a1: 0x100000000000000}
  - name: left bit 57
    given: {a0: 0x200000000000000, a1: 0x200000000000000}
  - name: left bit 58
    given: {a0: 0x400000000000000, a1: 0x400000000000000}
  - name: left bit 59
    given: {a0: 0x800000000000000, a1: 0x800000000000000}
  - name: left bit 60
    given: {a0: 0x1000000000000000, a1: 0x1000000000000000}
  - name: left bit 61
    given: {a0: 0x2000000000000000, a1: 0x2000000000000000}
  - name: left bit 62
    given: {a0: 0x4000000000000000, a1: 0x4000000000000000}
  - name: left bit 63
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
- rule: Codes 1 and 2 extend SrcR's low word; 3 inverts it for AND and OR alone
  run: BSTART COND, 64; setc.and a0, a1.sw; BSTOP
  cases:
  - name: no bit shared with a negative word
    given: {a0: 0x90928ede5ad9d47e, a1: 0x6f6d7121a5262b81}
    run: BSTART COND, 64; setc.and a0, a1; BSTOP
    expect: {}
  - name: the top bit shared with a negative word
    given: {a0: 0x4000000000000000, a1: 0x6f6d7121a5262b81}
    run: BSTART COND, 64; setc.and a0, a1; BSTOP
    expect: {tpc: 0x180}
  - name: no bit shared with a negative word, .sw
    given: {a0: 0x561c4d74, a1: 0x55d65f13a9e3b28b}
    expect: {}
  - name: the top bit shared with a negative word, .sw
    given: {a0: 0x8000000000000000, a1: 0x55d65f13a9e3b28b}
    expect: {tpc: 0x180}
  - name: no bit shared with a positive word, .sw
    given: {a0: 0xffffffffb0159dc9, a1: 0x8c22bd434fea6236}
    expect: {}
  - name: the top bit shared with a positive word, .sw
    given: {a0: 0x40000000, a1: 0x8c22bd434fea6236}
    expect: {tpc: 0x180}
  - name: no bit shared with a negative word, .uw
    given: {a0: 0xffffffff46f0a272, a1: 0x268a291bb90f5d8d}
    run: BSTART COND, 64; setc.and a0, a1.uw; BSTOP
    expect: {}
  - name: the top bit shared with a negative word, .uw
    given: {a0: 0x80000000, a1: 0x268a291bb90f5d8d}
    run: BSTART COND, 64; setc.and a0, a1.uw; BSTOP
    expect: {tpc: 0x180}
  - name: no bit shared with a positive word, .uw
    given: {a0: 0xffffffffa0e322ae, a1: 0xcb732ca35f1cdd51}
    run: BSTART COND, 64; setc.and a0, a1.uw; BSTOP
    expect: {}
  - name: the top bit shared with a positive word, .uw
    given: {a0: 0x40000000, a1: 0xcb732ca35f1cdd51}
    run: BSTART COND, 64; setc.and a0, a1.uw; BSTOP
    expect: {tpc: 0x180}
  - name: no bit shared with a negative word, .not
    given: {a0: 0x3eb71a3395445ae5, a1: 0x3eb71a3395445ae5}
    run: BSTART COND, 64; setc.and a0, a1.not; BSTOP
    expect: {}
  - name: the top bit shared with a negative word, .not
    given: {a0: 0x8000000000000000, a1: 0x3eb71a3395445ae5}
    run: BSTART COND, 64; setc.and a0, a1.not; BSTOP
    expect: {tpc: 0x180}
- rule: A condition is set only in a conditional bundle, and that is checked before the sources are
  expect: {fault: BundleControl}
  cases:
  - name: no bundle
    breaks: instruction-in-bundle
    given: {a0: 1, a1: 1}
    run: setc.and a0, a1
  - name: after its bundle's end
    breaks: instruction-in-bundle
    given: {a0: 1, a1: 1}
    run: BSTART COND, 64; BSTOP; setc.and a0, a1
  - name: a system bundle
    breaks: bundle-conditional
    given: {a0: 1, a1: 1}
    run: BSTART.SYS FALL; setc.and a0, a1
  - name: no bundle and no source
    breaks: instruction-in-bundle
    run: setc.and u#1, a0
- rule: A bundle's condition is set once, by whichever instruction
  given: {a0: 1, a1: 1}
  cases:
  - name: after itself
    breaks: condition-set-once
    run: BSTART COND, 64; setc.and a0, a1; setc.and a0, a1
    expect: {fault: BundleControl}
  - name: after a true SETC
    breaks: condition-set-once
    run: BSTART COND, 64; setc.eq zero, zero; setc.and a0, a1
    expect: {fault: BundleControl}
  - name: after a false one
    breaks: condition-set-once
    run: BSTART COND, 64; c.setc.ne zero, zero; setc.and a0, a1
    expect: {fault: BundleControl}
  - name: in the next bundle
    run: BSTART COND, 64; setc.and a0, a1; BSTOP; BSTART.FP COND, 32; setc.and a0, a1; BSTOP
    expect: {tpc: 0x1c0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x277e7e015b67de61], u: [28, 29, 30, 0xd88181fea498219e]}
    run: BSTART COND, 64; setc.and t#4, u#4.not; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, t: [], u: []}
    - {t: [0, 0, 0, 0], u: [0, 0, 0, 0]}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x9154b6b3bdbee9a0], u: [28, 29, 30, 0xffffffff4241165f], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART COND, 64; setc.and u#4, t#4.uw; BSTOP
    expect:
    - {}
    - {fault: IllegalInstruction, retired: 1, t: [], u: [], ring: 1}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0xbbbd187bca878b1d}
    run: BSTART COND, 64; setc.and x3, x3.sw; BSTOP
    expect: {tpc: 0x180}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x824fa8a47a7d738d}
    run: BSTART COND, 64; setc.and zero, a0; BSTOP
    expect: {}
  - name: SrcR is zero
    given: {a0: 2}
    run: BSTART COND, 64; setc.and a0, zero.not; BSTOP
    expect: {tpc: 0x180}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0xd1448d8a86964e0d, 30, 31]}
    run: BSTART COND, 64; setc.and t#2, u#2.uw
  - name: SrcR finds no u#3
    given: {t: [0x64c6161f, 25, 26, 27], u: [28, 29]}
    run: BSTART COND, 64; setc.and t#1, u#3.sw
