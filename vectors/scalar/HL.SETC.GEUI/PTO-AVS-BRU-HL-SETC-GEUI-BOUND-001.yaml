id: PTO-AVS-BRU-HL-SETC-GEUI-BOUND-001
summary: HL.SETC.GEUI at the limits of its operands, and where it faults
instruction: HL.SETC.GEUI
origin: avs fill, with the model's results
run: BSTART COND, 64; hl.setc.geui a0, 0xffffff; BSTOP
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  run: BSTART COND, 64; hl.setc.geui a0, 0x72bc03; BSTOP
  cases:
  - name: equal to 0
    run: BSTART COND, 64; hl.setc.geui a0, 0; BSTOP
    expect: {tpc: 0x180}
  - name: one less than 0
    given: {a0: -1}
    run: BSTART COND, 64; hl.setc.geui a0, 0; BSTOP
    expect: {tpc: 0x180}
  - name: equal to 1
    given: {a0: 1}
    run: BSTART COND, 64; hl.setc.geui a0, 1; BSTOP
    expect: {tpc: 0x180}
  - name: one less than 1
    run: BSTART COND, 64; hl.setc.geui a0, 1; BSTOP
    expect: {}
  - name: equal to the top bit
    given: {a0: 0x800000}
    run: BSTART COND, 64; hl.setc.geui a0, 0x800000; BSTOP
    expect: {tpc: 0x180}
  - name: one less than the top bit
    given: {a0: 0x7fffff}
    run: BSTART COND, 64; hl.setc.geui a0, 0x800000; BSTOP
    expect: {}
  - name: equal to the largest
    given: {a0: 0xffffff}
    run: BSTART COND, 64; hl.setc.geui a0, 0xffffff; BSTOP
    expect: {tpc: 0x180}
  - name: one less than the largest
    given: {a0: 0xfffffe}
    run: BSTART COND, 64; hl.setc.geui a0, 0xffffff; BSTOP
    expect: {}
  - name: only bit 4 differs
    given: {a0: 0x72bc13}
    expect: {tpc: 0x180}
  - name: only bit 13 differs
    given: {a0: 0x729c03}
    expect: {}
  - name: only bit 18 differs
    given: {a0: 0x76bc03}
    expect: {tpc: 0x180}
  - name: only bit 31 differs
    given: {a0: 0x8072bc03}
    expect: {tpc: 0x180}
  - name: only bit 32 differs
    given: {a0: 0x10072bc03}
    expect: {tpc: 0x180}
  - name: only bit 47 differs
    given: {a0: 0x80000072bc03}
    expect: {tpc: 0x180}
  - name: only bit 50 differs
    given: {a0: 0x400000072bc03}
    expect: {tpc: 0x180}
  - name: only bit 63 differs
    given: {a0: 0x800000000072bc03}
    expect: {tpc: 0x180}
  - name: the smallest against the largest
    given: {a0: 0x8000000000000000}
    run: BSTART COND, 64; hl.setc.geui a0, 0xffffff; BSTOP
    expect: {tpc: 0x180}
  - name: the largest against 1
    given: {a0: 0x7fffffffffffffff}
    run: BSTART COND, 64; hl.setc.geui a0, 1; BSTOP
    expect: {tpc: 0x180}
  - name: bit 31 against 1
    given: {a0: 0x80000000}
    run: BSTART COND, 64; hl.setc.geui a0, 1; BSTOP
    expect: {tpc: 0x180}
- rule: The immediate is extended, and then shifted left
  run: BSTART COND, 64; hl.setc.geui a0, 0x8c98e7<<31; BSTOP
  cases:
  - name: equal to a negative shifted by 31
    given: {a0: 0x464c7380000000}
    expect: {tpc: 0x180}
  - name: one less than a negative shifted by 31
    given: {a0: 0x464c737fffffff}
    expect: {}
  - name: equal to 1 shifted by 1
    given: {a0: 2}
    run: BSTART COND, 64; hl.setc.geui a0, 1<<1; BSTOP
    expect: {tpc: 0x180}
  - name: one less than 1 shifted by 1
    given: {a0: 1}
    run: BSTART COND, 64; hl.setc.geui a0, 1<<1; BSTOP
    expect: {}
- rule: One bit of the left operand is enough to decide
  expect: {tpc: 0x180}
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
    run: hl.setc.geui a0, 1
  - name: a direct bundle
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART DIRECT, 64; hl.setc.geui a0, 1
  - name: after its bundle's end
    breaks: instruction-in-bundle
    given: {a0: 1}
    run: BSTART COND, 64; BSTOP; hl.setc.geui a0, 1
  - name: no bundle and no source
    breaks: instruction-in-bundle
    run: hl.setc.geui u#1, 0
- rule: A bundle's condition is set once, by whichever instruction
  given: {a0: 1}
  cases:
  - name: after itself
    breaks: condition-set-once
    run: BSTART COND, 64; hl.setc.geui a0, 1; hl.setc.geui a0, 1
    expect: {fault: BundleControl}
  - name: after a true SETC
    breaks: condition-set-once
    run: BSTART COND, 64; setc.eq zero, zero; hl.setc.geui a0, 1
    expect: {fault: BundleControl}
  - name: after a false one
    breaks: condition-set-once
    run: BSTART COND, 64; c.setc.ne zero, zero; hl.setc.geui a0, 1
    expect: {fault: BundleControl}
  - name: in the next bundle
    run: BSTART COND, 64; hl.setc.geui a0, 1; BSTOP; BSTART.FP COND, 32; hl.setc.geui a0, 1; BSTOP
    expect: {tpc: 0x1c0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x3b429e00000], u: [28, 29, 30, 31]}
    run: BSTART COND, 64; hl.setc.geui t#4, 0xed0a78<<18; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, t: [], u: []}
    - {t: [0, 0, 0, 0], u: [0, 0, 0, 0]}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x7ca3da], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART COND, 64; hl.setc.geui u#4, 0x3e51ed<<1; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, t: [], u: [], ring: 1}
    - {t: [0, 0, 0, 0], u: [0, 0, 0, 0]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: BSTART COND, 64; hl.setc.geui zero, 0xac664<<8; BSTOP
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 29, 30, 31]}
    run: BSTART COND, 64; hl.setc.geui t#4, 0x73a63e<<8
  - name: SrcL finds no u#3
    given: {t: [24, 25, 26, 27], u: [28, 29]}
    run: BSTART COND, 64; hl.setc.geui u#3, 0xc98b06<<6
