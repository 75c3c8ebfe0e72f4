id: PTO-AVS-AGU-HL-SWIP-ALIAS-001
summary: HL.SWIP takes its operands from any register or queue, even one that it writes
instruction: HL.SWIP
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [0x698, 25, 26, 0x7ba3c2e16dea6a6e], u: [28, 29, 30, 0x824c5cda69d40572], memory: {0x688: 854941d615236588}}
    run: hl.swip t#4, u#4, [t#1, -4]
    expect: {memory: {0x688: 6e6aea6d7205d469}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x57a55ffd460fca41], u: [0x760, 29, 30, 0x509b7db65bbe859c], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x770: 1bfdbd06e7928a18}}
    run: hl.swip u#4, t#4, [u#1, 4]
    expect: {memory: {0x770: 9c85be5b41ca0f46}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0xac4, memory: {0xab4: c96fb415addad433}}
    run: hl.swip x3, x3, [x3, -4]
    expect: {memory: {0xab4: c40a0000c40a0000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x43e048c6d3d2a462, a1: 0x6e8, memory: {0x6e4: 51f07168516e41e5}}
    run: hl.swip zero, a0, [a1, -1]
    expect: {memory: {0x6e4: 0000000062a4d2d3}}
  - name: SrcD1 is zero
    given: {a0: 0x484d4c9f53ed7f70, a1: 0x54c, memory: {0x53c: 47186a028f9e741b}}
    run: hl.swip a0, zero, [a1, -4]
    expect: {memory: {0x53c: 707fed5300000000}}
  - name: SrcR is zero
    given: {a0: 0xe527e0f2ed570a72, a1: 0xf97b189f745cbe09, memory: {0x7d8: 21587d6b1b81e821}}
    run: hl.swip a0, a1, [zero, 0x1f6]
    expect: {memory: {0x7d8: 720a57ed09be5c74}}
