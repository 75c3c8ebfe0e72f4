id: PTO-AVS-AGU-HL-SDI-ALIAS-001
summary: HL.SDI takes its operands from any register or queue, even one that it writes
instruction: HL.SDI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x3cd5bda6ab0ab713], u: [28, 29, 30, 0x640], memory: {0x678: 15c10622efac1521}}
    run: hl.sdi t#4, [u#4, 7]
    expect: {memory: {0x678: 13b70aaba6bdd53c}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xad8], u: [28, 29, 30, 0x125a0a21918e825a], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0xaa0: 816199c97cac1fa2}}
    run: hl.sdi u#4, [t#4, -7]
    expect: {memory: {0xaa0: 5a828e91210a5a12}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x8b8, memory: {0x8b0: 87119978e6de3de7}}
    run: hl.sdi x3, [x3, -1]
    expect: {memory: {0x8b0: b808000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x8c8, memory: {0x938: 05ee0c4ae0e036a4}}
    run: hl.sdi zero, [a0, 14]
    expect: {memory: {0x938: 0000000000000000}}
  - name: SrcR is zero
    given: {a0: 0x128ebdd9ebac1e4c, memory: {0x4a8: 85d7e1df2979a3f0}}
    run: hl.sdi a0, [zero, 149]
    expect: {memory: {0x4a8: 4c1eacebd9bd8e12}}
