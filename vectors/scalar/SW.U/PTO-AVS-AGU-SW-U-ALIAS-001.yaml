id: PTO-AVS-AGU-SW-U-ALIAS-001
summary: SW.U takes its operands from any register or queue, even one that it writes
instruction: SW.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 10, 26, 0x6ae8f4aa9cbe2524], u: [28, 29, 30, 0x7fa], memory: {0x804: f7f00a48}}
    run: sw.u t#4, [u#4, t#2]
    expect: {memory: {0x804: 2425be9c}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xaeb], u: [28, 29, 1, 0xa336dc29ff7628dd], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0xaec: c1e52692}}
    run: sw.u u#4, [t#4, u#3]
    expect: {memory: {0xaec: dd2876ff}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x4d8, memory: {0x9b0: 16a9ffd5}}
    run: sw.u x3, [x3, x3]
    expect: {memory: {0x9b0: d8040000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x733, a1: -7, memory: {0x72c: 291996e9}}
    run: sw.u zero, [a0, a1]
    expect: {memory: {0x72c: 00000000}}
  - name: SrcL is zero
    given: {a0: 0xdae8d2e3012782d6, a1: 0x7bc, memory: {0x7bc: a7425a51}}
    run: sw.u a0, [zero, a1]
    expect: {memory: {0x7bc: d6822701}}
  - name: SrcR is zero
    given: {a0: 0x68f1baaa40b45025, a1: 0x5dc, memory: {0x5dc: 53016487}}
    run: sw.u a0, [a1, zero]
    expect: {memory: {0x5dc: 2550b440}}
