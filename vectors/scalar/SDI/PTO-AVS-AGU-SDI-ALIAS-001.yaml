id: PTO-AVS-AGU-SDI-ALIAS-001
summary: SDI takes its operands from any register or queue, even one that it writes
instruction: SDI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0xd0ac3bf0bfd1da1], u: [28, 29, 30, 0x628], memory: {0x678: edac8e7c1d446f28}}
    run: sdi t#4, [u#4, 10]
    expect: {memory: {0x678: a11dfd0bbfc30a0d}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x760], u: [28, 29, 30, 0xe07b1dc1979e968d], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x7c0: afba810718ff7c3a}}
    run: sdi u#4, [t#4, 12]
    expect: {memory: {0x7c0: 8d969e97c11d7be0}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x708, memory: {0x6e8: 17191e644ab267a5}}
    run: sdi x3, [x3, -4]
    expect: {memory: {0x6e8: 0807000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x640, memory: {0x650: 4788182574d6dd27}}
    run: sdi zero, [a0, 2]
    expect: {memory: {0x650: 0000000000000000}}
  - name: SrcR is zero
    given: {a0: 0xa1d0ca6f0951aef7, memory: {0xaf0: 099ff29568535187}}
    run: sdi a0, [zero, 0x15e]
    expect: {memory: {0xaf0: f7ae51096fcad0a1}}
