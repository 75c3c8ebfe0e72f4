id: PTO-AVS-AGU-HL-SBI-ALIAS-001
summary: HL.SBI takes its operands from any register or queue, even one that it writes
instruction: HL.SBI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x8a9c434672c37ec5], u: [28, 29, 30, 0x5cf], memory: {0x5c6: 41}}
    run: hl.sbi t#4, [u#4, -9]
    expect: {memory: {0x5c6: c5}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xa35], u: [28, 29, 30, 0x377259f4294b6008], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0xa29: 67}}
    run: hl.sbi u#4, [t#4, -12]
    expect: {memory: {0xa29: 08}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x90b, memory: {0x904: e7}}
    run: hl.sbi x3, [x3, -7]
    expect: {memory: {0x904: 0b}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x659, memory: {0x666: cf}}
    run: hl.sbi zero, [a0, 13]
    expect: {memory: {0x666: 00}}
  - name: SrcR is zero
    given: {a0: 0xa75e7ee3c0fdc48, memory: {0xa26: d3}}
    run: hl.sbi a0, [zero, 0xa26]
    expect: {memory: {0xa26: 48}}
