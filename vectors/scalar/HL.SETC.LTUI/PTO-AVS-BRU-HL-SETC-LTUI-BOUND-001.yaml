id: PTO-AVS-BRU-HL-SETC-LTUI-BOUND-001
summary: HL.SETC.LTUI at the limits of its operands, and where it faults
instruction: HL.SETC.LTUI
origin: avs fill, with the model's results
run: BSTART COND, 64; hl.setc.ltui a0, 0xffffff; BSTOP
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  run: BSTART COND, 64; hl.setc.ltui a0, 0x458e13; BSTOP
  cases:
  - name: equal to 0
    run: BSTART COND, 64; hl.setc.ltui a0, 0; BSTOP
    expect: {}
  - name: one less than 0
    given: {a0: -1}
    run: BSTART COND, 64; hl.setc.ltui a0, 0; BSTOP
    expect: {}
  - name: equal to 1
    given: {a0: 1}
    run: BSTART COND, 64; hl.setc.ltui a0, 1; BSTOP
    expect: {}
  - name: one less than 1
    run: BSTART COND, 64; hl.setc.ltui a0, 1; BSTOP
    expect: {tpc: 0x180}
  - name: equal to the top bit
    given: {a0: 0x800000}
    run: BSTART COND, 64; hl.setc.ltui a0, 0x800000; BSTOP
    expect: {}
  - name: one less than the top bit
    given: {a0: 0x7fffff}
    run: BSTART COND, 64; hl.setc.ltui a0, 0x800000; BSTOP
    expect: {tpc: 0x180}
  - name: equal to the largest
    given: {a0: 0xffffff}
    run: BSTART COND, 64; hl.setc.ltui a0, 0xffffff; BSTOP
    expect: {}
  - name: one less than the largest
    given: {a0: 0xfffffe}
    run: BSTART COND, 64; hl.setc.ltui a0, 0xffffff; BSTOP
    expect: {tpc: 0x180}
  - name: only bit 2 differs
    given: {a0: 0x458e17}
    expect: {}
  - name: only bit 9 differs
    given: {a0: 0x458c13}
    expect: {tpc: 0x180}
  - name: only bit 22 differs
    given: {a0: 0x58e13}
    expect: {tpc: 0x180}
  - name: only bit 31 differs
    given: {a0: 0x80458e13}
    expect: {}
  - name: only bit 32 differs
    given: {a0: 0x100458e13}
    expect: {}
  - name: only bit 47 differs
    given: {a0: 0x800000458e13}
    expect: {}
  - name: only bit 50 differs
    given: {a0: 0x4000000458e13}
    expect: {}
  - name: only bit 63 differs
    given: {a0: 0x8000000000458e13}
    expect: {}
  - name: the smallest against the largest
    given: {a0: 0x8000000000000000}
    run: BSTART COND, 64; hl.setc.ltui a0, 0xffffff; BSTOP
    expect: {}
  - name: the largest against 1
    given: {a0: 0x7fffffffffffffff}
    run: BSTART COND, 64; hl.setc.ltui a0, 1; BSTOP
    expect: {}
  - name: bit 31 against 1
    given: {a0: 0x80000000}
    run: BSTART COND, 64; hl.setc.ltui a0, 1; BSTOP
    expect: {}
- rule: The immediate is extended, and then shifted left
  run: BSTART COND, 64; hl.setc.ltui a0, 0xa2954f<<31; BSTOP
  cases:
  - name: equal to a negative shifted by 31
    given: {a0: 0x514aa780000000}
    expect: {}
  - name: one less than a negative shifted by 31
    given: {a0: 0x514aa77fffffff}
    expect: {tpc: 0x180}
  - name: equal to 1 shifted by 1
    given: {a0: 2}
    run: BSTART COND, 64; hl.setc.ltui a0, 1<<1; BSTOP
    expect: {}
  - name: one less than 1 shifted by 1
    given: {a0: 1}
    run: BSTART COND, 64; hl.setc.ltui a0, 1<<1; BSTOP
    expect: {tpc: 0x180}
- rule: One bit of the left operand is enough to decide
  expect: {}
  cases:
  - name: left bit 24
    given: {a0: 0x1000000}
  - name: left bit 25
    given: {a0: 0x2000000}
  - name: left bit 26
    given: {a0: 0x4000000}
  - name: left bit 27
    given: {a0: 0x8000000}
  - name: left bit 28
    given: {a0: 0x10000000}
  - name: left bit 29
    given: {a0: 0x20000000}
  - name: left bit 30
    given: {a0: 0x40000000}
  - name: left bit 31
    given: {a0: 0x80000000}
  - name: left bit 32
    given: {a0: 0x100000000}
  - name: left bit 33
    given: {a0: 0x200000000}
  - name: left bit 34
    given: {a0: 0x400000000}
  - name: left bit 35
    given: {a0: 0x800000000}
  - name: left bit 36
    given: {a0: 0x1000000000}
  - name: left bit 37
    given: {a0: 0x2000000000}
  - name: left bit 38
    given: {a0: 0x4000000000}
  - name: left bit 39
    given: {a0: 0x8000000000}
  - name: left bit 40
    given: {a0: 0x10000000000}
  - name: left bit 41
    given: {a0: 0x20000000000}
  - name: left bit 42
    given: {a0: 0x40000000000}
  - name: left bit 43
    given: {a0: 0x80000000000}
  - name: left bit 44
    given: {a0: 0x100000000000}
  - name: left bit 45
    given: {a0: 0x200000000000}
  - name: left bit 46
    given: {a0: 0x400000000000}
  - name: left bit 47
    given: {a0: 0x800000000000}
  - name: left bit 48
    given: {a0: 0x1000000000000}
  - name: left bit 49
    given: {a0: 0x2000000000000}
  - name: left bit 50
    given: {a0: 0x4000000000000}
  - name: left bit 51
    given: {a0: 0x8000000000000}
  - name: left bit 52
    given: {a0: 0x10000000000000}
  - name: left bit 53
    given: {a0: 0x20000000000000}
  - name: left bit 54
    given: {a0: 0x40000000000000}
  - name: left bit 55
    given: {a0: 0x80000000000000}
  - name: left bit 56
    given: {a0: 0x100000000000000}
  - name: left bit 57
    given: {a0: 0x200000000000000}
  - name: left bit 58
    given: {a0: 0x400000000000000}
  - name: left bit 59
    given: {a0: 0x800000000000000}
  - name: left bit 60
    given: {a0: 0x1000000000000000}
  - name: left bit 61
    given: {a0: 0x2000000000000000}
  - name: left bit 62
    given: {a0: 0x4000000000000000}
  - name: left bit 63
    given: {a0: 0x8000000000000000}
- rule: A condition is set only in a conditional bundle, and that is checked before the sources are
  expect: {fault: BundleControl}
  cases:
  - name: no bundle
    breaks: instruction-in-bundle
    given: {a0: 1}
    run: hl.setc.ltui a0, 1
  - name: a system bundle
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART.SYS FALL; hl.setc.ltui a0, 1
  - name: a bundle that falls through
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART.STD FALL; hl.setc.ltui a0, 1
  - name: no bundle and no source
    breaks: instruction-in-bundle
    run: hl.setc.ltui u#1, 0
- rule: A bundle's condition is set once, by whichever instruction
  cases:
  - name: after itself
    breaks: condition-set-once
    given: {a0: 1}
    run: BSTART COND, 64; hl.setc.ltui a0, 1; hl.setc.ltui a0, 1
    expect: {fault: BundleControl}
  - name: after a true SETC
    breaks: condition-set-once
    given: {a0: 1}
    run: BSTART COND, 64; setc.eq zero, zero; hl.setc.ltui a0, 1
    expect: {fault: BundleControl}
  - name: after a false one
    breaks: condition-set-once
    given: {a0: 1}
    run: BSTART COND, 64; c.setc.ne zero, zero; hl.setc.ltui a0, 1
    expect: {fault: BundleControl}
  - name: in the next bundle
    run: BSTART COND, 64; hl.setc.ltui a0, 1; BSTOP; BSTART.FP COND, 32; hl.setc.ltui a0, 1; BSTOP
    expect: {tpc: 0x1c0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x11ca77e000000], u: [28, 29, 30, 31]}
    run: BSTART COND, 64; hl.setc.ltui t#4, 0x8e53bf<<25; BSTOP
    expect:
    - {}
    - {fault: IllegalInstruction, retired: 1, t: [], u: []}
    - {tpc: 0x180, t: [0, 0, 0, 0], u: [0, 0, 0, 0]}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x78ee370], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART COND, 64; hl.setc.ltui u#4, 0xf1dc6e<<3; BSTOP
    expect:
    - {}
    - {fault: IllegalInstruction, retired: 1, t: [], u: [], ring: 1}
    - {tpc: 0x180, t: [0, 0, 0, 0], u: [0, 0, 0, 0]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: BSTART COND, 64; hl.setc.ltui zero, 0x3f315e<<29; BSTOP
    expect: {tpc: 0x180}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 29, 30, 31]}
    run: BSTART COND, 64; hl.setc.ltui t#1, 0xcd8378<<29
  - name: SrcL finds no u#2
    given: {t: [24, 25, 26, 27], u: [28]}
    run: BSTART COND, 64; hl.setc.ltui u#2, 0x9e8af1<<18
