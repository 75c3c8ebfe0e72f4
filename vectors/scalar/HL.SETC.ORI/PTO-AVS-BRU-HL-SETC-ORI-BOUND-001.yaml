id: PTO-AVS-BRU-HL-SETC-ORI-BOUND-001
summary: HL.SETC.ORI at the limits of its operands, and where it faults
instruction: HL.SETC.ORI
origin: avs fill, with the model's results
run: BSTART COND, 64; hl.setc.ori a0, 0; BSTOP
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  cases:
  - name: 0 or 0
    expect: {}
  - name: 0 or 1
    run: BSTART COND, 64; hl.setc.ori a0, 1; BSTOP
    expect: {tpc: 0x180}
  - name: 0 or -1
    run: BSTART COND, 64; hl.setc.ori a0, -1; BSTOP
    expect: {tpc: 0x180}
  - name: 0 or the largest
    run: BSTART COND, 64; hl.setc.ori a0, 0x7fffff; BSTOP
    expect: {tpc: 0x180}
  - name: 0 or the smallest
    run: BSTART COND, 64; hl.setc.ori a0, -0x800000; BSTOP
    expect: {tpc: 0x180}
- rule: The immediate is extended, and then shifted left
  expect: {tpc: 0x180}
  cases:
  - name: 0 or a negative shifted by 31
    run: BSTART COND, 64; hl.setc.ori a0, -0x6eebca<<31; BSTOP
  - name: 0 or 1 shifted by 1
    run: BSTART COND, 64; hl.setc.ori a0, 1<<1; BSTOP
- rule: One bit of the left operand is enough to decide
  expect: {tpc: 0x180}
  cases:
  - name: left bit 0
    given: {a0: 1}
  - name: left bit 1
    given: {a0: 2}
  - name: left bit 2
    given: {a0: 4}
  - name: left bit 3
    given: {a0: 8}
  - name: left bit 4
    given: {a0: 16}
  - name: left bit 5
    given: {a0: 32}
  - name: left bit 6
    given: {a0: 64}
  - name: left bit 7
    given: {a0: 0x80}
  - name: left bit 8
    given: {a0: 0x100}
  - name: left bit 9
    given: {a0: 0x200}
  - name: left bit 10
    given: {a0: 0x400}
  - name: left bit 11
    given: {a0: 0x800}
  - name: left bit 12
    given: {a0: 0x1000}
  - name: left bit 13
    given: {a0: 0x2000}
  - name: left bit 14
    given: {a0: 0x4000}
  - name: left bit 15
    given: {a0: 0x8000}
  - name: left bit 16
    given: {a0: 0x10000}
  - name: left bit 17
    given: {a0: 0x20000}
  - name: left bit 18
    given: {a0: 0x40000}
  - name: left bit 19
    given: {a0: 0x80000}
  - name: left bit 20
    given: {a0: 0x100000}
  - name: left bit 21
    given: {a0: 0x200000}
  - name: left bit 22
    given: {a0: 0x400000}
  - name: left bit 23
    given: {a0: 0x800000}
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
- rule: One bit of the right operand is enough to decide
  expect: {tpc: 0x180}
  cases:
  - name: right bit 0
    run: BSTART COND, 64; hl.setc.ori a0, 1; BSTOP
  - name: right bit 1
    run: BSTART COND, 64; hl.setc.ori a0, 2; BSTOP
  - name: right bit 2
    run: BSTART COND, 64; hl.setc.ori a0, 4; BSTOP
  - name: right bit 3
    run: BSTART COND, 64; hl.setc.ori a0, 8; BSTOP
  - name: right bit 4
    run: BSTART COND, 64; hl.setc.ori a0, 16; BSTOP
  - name: right bit 5
    run: BSTART COND, 64; hl.setc.ori a0, 32; BSTOP
  - name: right bit 6
    run: BSTART COND, 64; hl.setc.ori a0, 64; BSTOP
  - name: right bit 7
    run: BSTART COND, 64; hl.setc.ori a0, 128; BSTOP
  - name: right bit 8
    run: BSTART COND, 64; hl.setc.ori a0, 0x100; BSTOP
  - name: right bit 9
    run: BSTART COND, 64; hl.setc.ori a0, 0x200; BSTOP
  - name: right bit 10
    run: BSTART COND, 64; hl.setc.ori a0, 0x400; BSTOP
  - name: right bit 11
    run: BSTART COND, 64; hl.setc.ori a0, 0x800; BSTOP
  - name: right bit 12
    run: BSTART COND, 64; hl.setc.ori a0, 0x1000; BSTOP
  - name: right bit 13
    run: BSTART COND, 64; hl.setc.ori a0, 0x2000; BSTOP
  - name: right bit 14
    run: BSTART COND, 64; hl.setc.ori a0, 0x4000; BSTOP
  - name: right bit 15
    run: BSTART COND, 64; hl.setc.ori a0, 0x8000; BSTOP
  - name: right bit 16
    run: BSTART COND, 64; hl.setc.ori a0, 0x10000; BSTOP
  - name: right bit 17
    run: BSTART COND, 64; hl.setc.ori a0, 0x20000; BSTOP
  - name: right bit 18
    run: BSTART COND, 64; hl.setc.ori a0, 0x40000; BSTOP
  - name: right bit 19
    run: BSTART COND, 64; hl.setc.ori a0, 0x80000; BSTOP
  - name: right bit 20
    run: BSTART COND, 64; hl.setc.ori a0, 0x100000; BSTOP
  - name: right bit 21
    run: BSTART COND, 64; hl.setc.ori a0, 0x200000; BSTOP
  - name: right bit 22
    run: BSTART COND, 64; hl.setc.ori a0, 0x400000; BSTOP
  - name: right bit 23
    run: BSTART COND, 64; hl.setc.ori a0, -0x800000; BSTOP
- rule: A condition is set only in a conditional bundle, and that is checked before the sources are
  expect: {fault: BundleControl}
  cases:
  - name: no bundle
    breaks: instruction-in-bundle
    given: {a0: 1}
    run: hl.setc.ori a0, 1
  - name: after its bundle's end
    breaks: instruction-in-bundle
    given: {a0: 1}
    run: BSTART COND, 64; BSTOP; hl.setc.ori a0, 1
  - name: a direct bundle
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART DIRECT, 64; hl.setc.ori a0, 1
  - name: no bundle and no source
    breaks: instruction-in-bundle
    run: hl.setc.ori u#1, 0
- rule: A bundle's condition is set once, by whichever instruction
  given: {a0: 1}
  cases:
  - name: after itself
    breaks: condition-set-once
    run: BSTART COND, 64; hl.setc.ori a0, 1; hl.setc.ori a0, 1
    expect: {fault: BundleControl}
  - name: after a true SETC
    breaks: condition-set-once
    run: BSTART COND, 64; setc.eq zero, zero; hl.setc.ori a0, 1
    expect: {fault: BundleControl}
  - name: after a false one
    breaks: condition-set-once
    run: BSTART COND, 64; c.setc.ne zero, zero; hl.setc.ori a0, 1
    expect: {fault: BundleControl}
  - name: in the next bundle
    run: BSTART COND, 64; hl.setc.ori a0, 1; BSTOP; BSTART.FP COND, 32; hl.setc.ori a0, 1; BSTOP
    expect: {tpc: 0x1c0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0], u: [28, 29, 30, 31]}
    run: BSTART COND, 64; hl.setc.ori t#4, 0x43a3c2<<14; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, t: [], u: []}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 1], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART COND, 64; hl.setc.ori u#4, 0x6474b<<27; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, t: [], u: [], ring: 1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: BSTART COND, 64; hl.setc.ori zero, 0x3f5a17<<28; BSTOP
    expect: {tpc: 0x180}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 29, 30, 31]}
    run: BSTART COND, 64; hl.setc.ori t#4, -0x26425e<<17
  - name: SrcL finds no u#2
    given: {t: [24, 25, 26, 27], u: [28]}
    run: BSTART COND, 64; hl.setc.ori u#2, -0x769d80<<16
