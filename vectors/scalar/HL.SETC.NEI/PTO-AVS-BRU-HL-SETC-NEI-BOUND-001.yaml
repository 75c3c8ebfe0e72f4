id: PTO-AVS-BRU-HL-SETC-NEI-BOUND-001
summary: HL.SETC.NEI at the limits of its operands, and where it faults
instruction: HL.SETC.NEI
origin: avs fill, with the model's results
run: BSTART COND, 64; hl.setc.nei a0, 0x7cc8f6; BSTOP
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  cases:
  - name: equal to 0
    run: BSTART COND, 64; hl.setc.nei a0, 0; BSTOP
    expect: {}
  - name: one less than 0
    given: {a0: -1}
    run: BSTART COND, 64; hl.setc.nei a0, 0; BSTOP
    expect: {tpc: 0x180}
  - name: equal to 1
    given: {a0: 1}
    run: BSTART COND, 64; hl.setc.nei a0, 1; BSTOP
    expect: {}
  - name: one less than 1
    run: BSTART COND, 64; hl.setc.nei a0, 1; BSTOP
    expect: {tpc: 0x180}
  - name: equal to -1
    given: {a0: -1}
    run: BSTART COND, 64; hl.setc.nei a0, -1; BSTOP
    expect: {}
  - name: one less than -1
    given: {a0: -2}
    run: BSTART COND, 64; hl.setc.nei a0, -1; BSTOP
    expect: {tpc: 0x180}
  - name: equal to the largest
    given: {a0: 0x7fffff}
    run: BSTART COND, 64; hl.setc.nei a0, 0x7fffff; BSTOP
    expect: {}
  - name: one less than the largest
    given: {a0: 0x7ffffe}
    run: BSTART COND, 64; hl.setc.nei a0, 0x7fffff; BSTOP
    expect: {tpc: 0x180}
  - name: equal to the smallest
    given: {a0: 0xffffffffff800000}
    run: BSTART COND, 64; hl.setc.nei a0, -0x800000; BSTOP
    expect: {}
  - name: one less than the smallest
    given: {a0: 0xffffffffff7fffff}
    run: BSTART COND, 64; hl.setc.nei a0, -0x800000; BSTOP
    expect: {tpc: 0x180}
  - name: only bit 0 differs
    given: {a0: 0x7cc8f7}
    expect: {tpc: 0x180}
  - name: only bit 9 differs
    given: {a0: 0x7ccaf6}
    expect: {tpc: 0x180}
  - name: only bit 17 differs
    given: {a0: 0x7ec8f6}
    expect: {tpc: 0x180}
  - name: only bit 31 differs
    given: {a0: 0x807cc8f6}
    expect: {tpc: 0x180}
  - name: only bit 32 differs
    given: {a0: 0x1007cc8f6}
    expect: {tpc: 0x180}
  - name: only bit 45 differs
    given: {a0: 0x2000007cc8f6}
    expect: {tpc: 0x180}
  - name: only bit 54 differs
    given: {a0: 0x400000007cc8f6}
    expect: {tpc: 0x180}
  - name: only bit 63 differs
    given: {a0: 0x80000000007cc8f6}
    expect: {tpc: 0x180}
  - name: the smallest against the largest
    given: {a0: 0x8000000000000000}
    run: BSTART COND, 64; hl.setc.nei a0, 0x7fffff; BSTOP
    expect: {tpc: 0x180}
  - name: the largest against 1
    given: {a0: 0x7fffffffffffffff}
    run: BSTART COND, 64; hl.setc.nei a0, 1; BSTOP
    expect: {tpc: 0x180}
  - name: bit 31 against 1
    given: {a0: 0x80000000}
    run: BSTART COND, 64; hl.setc.nei a0, 1; BSTOP
    expect: {tpc: 0x180}
- rule: The immediate is extended, and then shifted left
  run: BSTART COND, 64; hl.setc.nei a0, -0x676749<<31; BSTOP
  cases:
  - name: equal to a negative shifted by 31
    given: {a0: 0xffcc4c5b80000000}
    expect: {}
  - name: one less than a negative shifted by 31
    given: {a0: 0xffcc4c5b7fffffff}
    expect: {tpc: 0x180}
  - name: equal to 1 shifted by 1
    given: {a0: 2}
    run: BSTART COND, 64; hl.setc.nei a0, 1<<1; BSTOP
    expect: {}
  - name: one less than 1 shifted by 1
    given: {a0: 1}
    run: BSTART COND, 64; hl.setc.nei a0, 1<<1; BSTOP
    expect: {tpc: 0x180}
- rule: A condition is set only in a conditional bundle, and that is checked before the sources are
  expect: {fault: BundleControl}
  cases:
  - name: no bundle
    breaks: instruction-in-bundle
    given: {a0: 1}
    run: hl.setc.nei a0, 1
  - name: a direct bundle
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART DIRECT, 64; hl.setc.nei a0, 1
  - name: after its bundle's end
    breaks: instruction-in-bundle
    given: {a0: 1}
    run: BSTART COND, 64; BSTOP; hl.setc.nei a0, 1
  - name: no bundle and no source
    breaks: instruction-in-bundle
    run: hl.setc.nei u#1, 0
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0xffffffffff783ab4], u: [28, 29, 30, 31]}
    run: BSTART COND, 64; hl.setc.nei t#4, -0x21f153<<2; BSTOP
    expect:
    - {}
    - {fault: IllegalInstruction, retired: 1, t: [], u: []}
    - {tpc: 0x180, t: [0, 0, 0, 0], u: [0, 0, 0, 0]}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x43cc66], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART COND, 64; hl.setc.nei u#4, 0x43cc66; BSTOP
    expect:
    - {}
    - {fault: IllegalInstruction, retired: 1, t: [], u: [], ring: 1}
    - {tpc: 0x180, t: [0, 0, 0, 0], u: [0, 0, 0, 0]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: BSTART COND, 64; hl.setc.nei zero, 0x51115e<<5; BSTOP
    expect: {tpc: 0x180}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 29, 30, 31]}
    run: BSTART COND, 64; hl.setc.nei t#3, 0x6b5663<<28
  - name: SrcL finds no u#2
    given: {t: [24, 25, 26, 27], u: [28]}
    run: BSTART COND, 64; hl.setc.nei u#2, 0x790db5<<7
