id: PTO-AVS-AGU-HL-SDI-U-ALIAS-001
summary: HL.SDI.U takes its operands from any register or queue, even one that it writes
instruction: HL.SDI.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0xc5386d742359aa57], u: [28, 29, 30, 0x589], memory: {0x588: 679a69841494358c}}
    run: hl.sdi.u t#4, [u#4, -1]
    expect: {memory: {0x588: 57aa5923746d38c5}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x87f], u: [28, 29, 30, 0xb790db784bea8476], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x878: e77304cc89761331}}
    run: hl.sdi.u u#4, [t#4, -7]
    expect: {memory: {0x878: 7684ea4b78db90b7}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x7bd, memory: {0x7c8: b1f15c6d44f1bfef}}
    run: hl.sdi.u x3, [x3, 11]
    expect: {memory: {0x7c8: bd07000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x716, memory: {0x718: d14ea816b18d1e79}}
    run: hl.sdi.u zero, [a0, 2]
    expect: {memory: {0x718: 0000000000000000}}
  - name: SrcR is zero
    given: {a0: 0x149176785720ef7e, memory: {0x868: d7c8f85949fbcd15}}
    run: hl.sdi.u a0, [zero, 0x868]
    expect: {memory: {0x868: 7eef205778769114}}
