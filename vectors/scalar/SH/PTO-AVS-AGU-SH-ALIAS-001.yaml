id: PTO-AVS-AGU-SH-ALIAS-001
summary: SH takes its operands from any register or queue, even one that it writes
instruction: SH
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, -3, 26, 0x4e0a0668fe51e56d], u: [28, 29, 30, 0x7e2], memory: {0x7dc: 89a7}}
    run: sh t#4, [u#4, t#2<<1]
    expect: {memory: {0x7dc: 6de5}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xab8], u: [28, 29, -14, 0xc52bf7ed9af43cc6], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0xa9c: 9f04}}
    run: sh u#4, [t#4, u#3<<1]
    expect: {memory: {0xa9c: c63c}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x310, memory: {0x930: 1c57}}
    run: sh x3, [x3, x3<<1]
    expect: {memory: {0x930: 1003}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x840, a1: 3, memory: {0x846: 6f92}}
    run: sh zero, [a0, a1<<1]
    expect: {memory: {0x846: 0000}}
  - name: SrcL is zero
    given: {a0: 0x278bbc2dc2ed3fb6, a1: 0x47e, memory: {0x8fc: 11a8}}
    run: sh a0, [zero, a1<<1]
    expect: {memory: {0x8fc: b63f}}
  - name: SrcR is zero
    given: {a0: 0x638b3de854b7fb9d, a1: 0x5fc, memory: {0x5fc: 5fae}}
    run: sh a0, [a1, zero<<1]
    expect: {memory: {0x5fc: 9dfb}}
