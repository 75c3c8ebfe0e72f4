id: PTO-AVS-AGU-SHI-ALIAS-001
summary: SHI takes its operands from any register or queue, even one that it writes
instruction: SHI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x90139d50882b6826], u: [28, 29, 30, 0x88c], memory: {0x870: ef6d}}
    run: shi t#4, [u#4, -14]
    expect: {memory: {0x870: 2668}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x70e], u: [28, 29, 30, 0x22125344a5c780b9], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x712: d382}}
    run: shi u#4, [t#4, 2]
    expect: {memory: {0x712: b980}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x976, memory: {0x984: c94e}}
    run: shi x3, [x3, 7]
    expect: {memory: {0x984: 7609}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x8d4, memory: {0x8c4: 1bb1}}
    run: shi zero, [a0, -8]
    expect: {memory: {0x8c4: 0000}}
  - name: SrcR is zero
    given: {a0: 0x639a1962c45cc862, memory: {0x62e: f5c0}}
    run: shi a0, [zero, 0x317]
    expect: {memory: {0x62e: 62c8}}
