id: PTO-AVS-AGU-HL-SHP-ALIAS-001
summary: HL.SHP takes its operands from any register or queue, even one that it writes
instruction: HL.SHP
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [0x94c, 25, 26, 0x6d972366de7b23d6], u: [28, -13, 30, 0x24efd6df1d7946c], memory: {0x932: 3d2bb3a4}}
    run: hl.shp t#4, u#4, [t#1, u#2<<1]
    expect: {memory: {0x932: d6236c94}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 14, 0x7c9974c821b7760e], u: [0x73a, 29, 30, 0x34dca5976d97bf49], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x756: fd3e7d1c}}
    run: hl.shp u#4, t#4, [u#1, t#3<<1]
    expect: {memory: {0x756: 49bf0e76}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x208, memory: {0x618: fd5e4bc4}}
    run: hl.shp x3, x3, [x3, x3<<1]
    expect: {memory: {0x618: 08020802}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x8d8ea431499bfa8, a1: 0x886, a2: 8, memory: {0x896: 9fe51bb3}}
    run: hl.shp zero, a0, [a1, a2<<1]
    expect: {memory: {0x896: 0000a8bf}}
  - name: SrcD1 is zero
    given: {a0: 0xd6bc162015b28a19, a1: 0x948, a2: -5, memory: {0x93e: c101375f}}
    run: hl.shp a0, zero, [a1, a2<<1]
    expect: {memory: {0x93e: 198a0000}}
  - name: SrcL is zero
    given: {a0: 0x7b028c53bf7f92be, a1: 0x29a5a355ad89cb2c, a2: 0x354, memory: {0x6a8: 7774ff0a}}
    run: hl.shp a0, a1, [zero, a2<<1]
    expect: {memory: {0x6a8: be922ccb}}
  - name: SrcR is zero
    given: {a0: 0x227b24efb0876461, a1: 0xe1c1a064a3cadac4, a2: 0xadc, memory: {0xadc: e10145}}
    run: hl.shp a0, a1, [a2, zero<<1]
    expect: {memory: {0xadc: 6164c4da}}
