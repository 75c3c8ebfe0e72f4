id: PTO-AVS-AGU-SB-ALIAS-001
summary: SB takes its operands from any register or queue, even one that it writes
instruction: SB
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [12, 25, 26, 0x5aae66a09651dee0], u: [28, 29, 30, 0xac9], memory: {0xad5: cb}}
    run: sb t#4, [u#4, t#1]
    expect: {memory: {0xad5: e0}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x820], u: [28, 29, 7, 0x56cf4b9ce5ec8fb4], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x827: 3f}}
    run: sb u#4, [t#4, u#3]
    expect: {memory: {0x827: b4}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x318, memory: {0x630: d2}}
    run: sb x3, [x3, x3]
    expect: {memory: {0x630: 18}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x9ca, a1: 2, memory: {0x9cc: 2f}}
    run: sb zero, [a0, a1]
    expect: {memory: {0x9cc: 00}}
  - name: SrcL is zero
    given: {a0: 0x4c6afbe0dce19399, a1: 0x9df, memory: {0x9df: 41}}
    run: sb a0, [zero, a1]
    expect: {memory: {0x9df: 99}}
  - name: SrcR is zero
    given: {a0: 0xf04c3bef6af50355, a1: 0x75a, memory: {0x75a: 21}}
    run: sb a0, [a1, zero]
    expect: {memory: {0x75a: 55}}
