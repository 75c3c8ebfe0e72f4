id: PTO-AVS-AGU-SD-ALIAS-001
summary: SD takes its operands from any register or queue, even one that it writes
instruction: SD
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [-12, 25, 26, 0x9e214a9f0e9affb3], u: [28, 29, 30, 0x670], memory: {0x610: 0bb5a451a2e6d919}}
    run: sd t#4, [u#4, t#1<<3]
    expect: {memory: {0x610: b3ff9a0e9f4a219e}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xa50], u: [8, 29, 30, 0xc1f1dc9e27541823], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0xa90: abe4e609365b8978}}
    run: sd u#4, [t#4, u#1<<3]
    expect: {memory: {0xa90: 231854279edcf1c1}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x98, memory: {0x558: 449a8c74ee7f94ca}}
    run: sd x3, [x3, x3<<3]
    expect: {memory: {0x558: 9800000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x948, a1: -14, memory: {0x8d8: 4b286e3e6907fcb9}}
    run: sd zero, [a0, a1<<3]
    expect: {memory: {0x8d8: 0000000000000000}}
  - name: SrcL is zero
    given: {a0: 0xddf94bf5ce06ddae, a1: 0x154, memory: {0xaa0: 5388c441151dfe42}}
    run: sd a0, [zero, a1<<3]
    expect: {memory: {0xaa0: aedd06cef54bf9dd}}
  - name: SrcR is zero
    given: {a0: 0xc3088ee4ef387238, a1: 0x9a8, memory: {0x9a8: 69055cd39d1239f8}}
    run: sd a0, [a1, zero<<3]
    expect: {memory: {0x9a8: 387238efe48e08c3}}
