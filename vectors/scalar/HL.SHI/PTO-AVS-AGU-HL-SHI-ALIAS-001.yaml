id: PTO-AVS-AGU-HL-SHI-ALIAS-001
summary: HL.SHI takes its operands from any register or queue, even one that it writes
instruction: HL.SHI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x63cf21485f8ef255], u: [28, 29, 30, 0x8ec], memory: {0x8f0: 9b64}}
    run: hl.shi t#4, [u#4, 2]
    expect: {memory: {0x8f0: 55f2}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x83e], u: [28, 29, 30, 0x2634f6a61de6de75], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x852: 5ba5}}
    run: hl.shi u#4, [t#4, 10]
    expect: {memory: {0x852: 75de}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x55c, memory: {0x56c: 7185}}
    run: hl.shi x3, [x3, 8]
    expect: {memory: {0x56c: 5c05}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x66c, memory: {0x664: 5152}}
    run: hl.shi zero, [a0, -4]
    expect: {memory: {0x664: 0000}}
  - name: SrcR is zero
    given: {a0: 0xc9b4d241c9ffbf6c, memory: {0x8ac: 8b25}}
    run: hl.shi a0, [zero, 0x456]
    expect: {memory: {0x8ac: 6cbf}}
