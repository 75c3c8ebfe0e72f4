id: PTO-AVS-AGU-HL-SHP-U-ALIAS-001
summary: HL.SHP.U takes its operands from any register or queue, even one that it writes
instruction: HL.SHP.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [0x44e, 25, 26, 0xa750b278f606f6b9], u: [28, 4, 30, 0x76a67c8281c4fd3], memory: {0x452: c54f3f65}}
    run: hl.shp.u t#4, u#4, [t#1, u#2]
    expect: {memory: {0x452: b9f6d34f}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, -2, 0xdab10da57121e57f], u: [28, 0x65c, 30, 0xaabab5ee47f1e549], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x65a: c3a519f6}}
    run: hl.shp.u u#4, t#4, [u#2, t#3]
    expect: {memory: {0x65a: 49e57fe5}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x220, memory: {0x440: 69c60324}}
    run: hl.shp.u x3, x3, [x3, x3]
    expect: {memory: {0x440: 20022002}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x24dac09769e1b589, a1: 0x4cc, a2: -12, memory: {0x4c0: 85f0d75d}}
    run: hl.shp.u zero, a0, [a1, a2]
    expect: {memory: {0x4c0: 000089b5}}
  - name: SrcD1 is zero
    given: {a0: 0xbbc64d6af6f28d8d, a1: 0x7e5, a2: -1, memory: {0x7e4: 894fe9f2}}
    run: hl.shp.u a0, zero, [a1, a2]
    expect: {memory: {0x7e4: 8d8d0000}}
  - name: SrcL is zero
    given: {a0: 0x4600b2b90050986c, a1: 0xeef1a83f4e897ba6, a2: 0x7ba, memory: {0x7ba: f9eea1ed}}
    run: hl.shp.u a0, a1, [zero, a2]
    expect: {memory: {0x7ba: 6c98a67b}}
  - name: SrcR is zero
    given: {a0: 0xa3ca97e5a987578d, a1: 0xe1f26ee55680e94a, a2: 0xa98, memory: {0xa98: e7b9df1c}}
    run: hl.shp.u a0, a1, [a2, zero]
    expect: {memory: {0xa98: 8d574ae9}}
