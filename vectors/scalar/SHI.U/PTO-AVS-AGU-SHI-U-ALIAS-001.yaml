id: PTO-AVS-AGU-SHI-U-ALIAS-001
summary: SHI.U takes its operands from any register or queue, even one that it writes
instruction: SHI.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0xb7a3b402a87feb33], u: [28, 29, 30, 0x66c], memory: {0x664: a151}}
    run: shi.u t#4, [u#4, -8]
    expect: {memory: {0x664: 33eb}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x5f7], u: [28, 29, 30, 0x445bd0b087afea74], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x606: a5d6}}
    run: shi.u u#4, [t#4, 15]
    expect: {memory: {0x606: 74ea}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x831, memory: {0x838: c53f}}
    run: shi.u x3, [x3, 7]
    expect: {memory: {0x838: 3108}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xa49, memory: {0xa3c: 7789}}
    run: shi.u zero, [a0, -13]
    expect: {memory: {0xa3c: 0000}}
  - name: SrcR is zero
    given: {a0: 0xd7ea71b8dae972ee, memory: {0x58c: bbd3}}
    run: shi.u a0, [zero, 0x58c]
    expect: {memory: {0x58c: ee72}}
