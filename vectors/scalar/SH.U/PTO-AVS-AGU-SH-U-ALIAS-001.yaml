id: PTO-AVS-AGU-SH-U-ALIAS-001
summary: SH.U takes its operands from any register or queue, even one that it writes
instruction: SH.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, -4, 26, 0xa41c835a6f742b41], u: [28, 29, 30, 0xad6], memory: {0xad2: c5e4}}
    run: sh.u t#4, [u#4, t#2]
    expect: {memory: {0xad2: 412b}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x8ab], u: [9, 29, 30, 0x7c861335bfc278ed], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x8b4: 0179}}
    run: sh.u u#4, [t#4, u#1]
    expect: {memory: {0x8b4: ed78}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x2d8, memory: {0x5b0: 77fa}}
    run: sh.u x3, [x3, x3]
    expect: {memory: {0x5b0: d802}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x48f, a1: 7, memory: {0x496: 6796}}
    run: sh.u zero, [a0, a1]
    expect: {memory: {0x496: 0000}}
  - name: SrcL is zero
    given: {a0: 0x4bb3ec9ee21ec299, a1: 0x6d0, memory: {0x6d0: ad30}}
    run: sh.u a0, [zero, a1]
    expect: {memory: {0x6d0: 99c2}}
  - name: SrcR is zero
    given: {a0: 0x88016ee676a6fce1, a1: 0x4ce, memory: {0x4ce: f35e}}
    run: sh.u a0, [a1, zero]
    expect: {memory: {0x4ce: e1fc}}
