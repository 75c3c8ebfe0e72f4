id: PTO-AVS-AGU-HL-LHI-ALIAS-001
summary: HL.LHI takes its operands from any register or queue, even one that it writes
instruction: HL.LHI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x8d8], u: [28, 29, 30, 31], memory: {0x8ea: b5c4}}
    run: hl.lhi [t#4, 9], ->u
    expect: {u: [0xffffffffffffc4b5, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0xae4], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0xace: 7367}}
    run: hl.lhi [u#4, -11], ->t
    expect: {t: [0x6773, 24, 25, 26]}
  - name: U to U
    given: {u: [0x902], memory: {0x908: 6991}}
    run: hl.lhi [u#1, 3], ->u
    expect: {u: [0xffffffffffff9169, 0x902]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x610, memory: {0x5f8: 9be9}}
    run: hl.lhi [x3, -12], ->x3
    expect: {x3: 0xffffffffffffe99b}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x9e0: 31f0}}
    run: hl.lhi [zero, 0x4f0], ->a0
    expect: {a0: 0xfffffffffffff031}
  - name: RegDst is zero
    given: {a0: 0xaee, memory: {0xae4: 9bd1}}
    run: hl.lhi [a0, -5], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x684, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x666: 8161}}
    run: |
      hl.lhi [a0, -15], ->discard25
      hl.lhi [a0, -15], ->discard26
      hl.lhi [a0, -15], ->discard29
      hl.lhi [a0, -15], ->discard24
      hl.lhi [a0, -15], ->discard28
      hl.lhi [a0, -15], ->discard27
    expect: {}
