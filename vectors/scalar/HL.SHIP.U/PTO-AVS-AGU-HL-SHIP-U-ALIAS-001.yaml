id: PTO-AVS-AGU-HL-SHIP-U-ALIAS-001
summary: HL.SHIP.U takes its operands from any register or queue, even one that it writes
instruction: HL.SHIP.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 0x752, 0xf87e4dd11cfda662], u: [28, 29, 30, 0x6de46b96a71c7b0d], memory: {0x75c: 693955a4}}
    run: hl.ship.u t#4, u#4, [t#3, 10]
    expect: {memory: {0x75c: 62a60d7b}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x26e81fba50317ddc], u: [0x54d, 29, 30, 0x2bd5a13534b8f5af], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x542: 63187590}}
    run: hl.ship.u u#4, t#4, [u#1, -11]
    expect: {memory: {0x542: aff5dc7d}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x4ab, memory: {0x49c: d717798a}}
    run: hl.ship.u x3, x3, [x3, -15]
    expect: {memory: {0x49c: ab04ab04}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x4ae92e5b37767442, a1: 0x919, memory: {0x928: ed3ca114}}
    run: hl.ship.u zero, a0, [a1, 15]
    expect: {memory: {0x928: 00004274}}
  - name: SrcD1 is zero
    given: {a0: 0x96a2fc1622efac65, a1: 0x926, memory: {0x92c: d3faf569}}
    run: hl.ship.u a0, zero, [a1, 6]
    expect: {memory: {0x92c: 65ac0000}}
  - name: SrcR is zero
    given: {a0: 0x4cc3c1dbd2c3dde0, a1: 0x9bf21b42d09864a6, memory: {0x752: 090bbd26}}
    run: hl.ship.u a0, a1, [zero, 0x752]
    expect: {memory: {0x752: e0dda664}}
