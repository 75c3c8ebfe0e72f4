id: PTO-AVS-AGU-SD-U-ALIAS-001
summary: SD.U takes its operands from any register or queue, even one that it writes
instruction: SD.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [-10, 25, 26, 0xf4a57d319b4af280], u: [28, 29, 30, 0x7ea], memory: {0x7e0: c5192c4ea4f03aad}}
    run: sd.u t#4, [u#4, t#1]
    expect: {memory: {0x7e0: 80f24a9b317da5f4}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x8f2], u: [28, -10, 30, 0x4bf037bf30cdd1ce], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x8e8: 4543922885a042f3}}
    run: sd.u u#4, [t#4, u#2]
    expect: {memory: {0x8e8: ced1cd30bf37f04b}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x508, memory: {0xa10: 581b9ff67281af2e}}
    run: sd.u x3, [x3, x3]
    expect: {memory: {0xa10: 0805000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0xa1f, a1: 1, memory: {0xa20: b7ab399251fa74c1}}
    run: sd.u zero, [a0, a1]
    expect: {memory: {0xa20: 0000000000000000}}
  - name: SrcL is zero
    given: {a0: 0x1c93f7f3126ca76a, a1: 0x9a0, memory: {0x9a0: 3b0104541532dd1a}}
    run: sd.u a0, [zero, a1]
    expect: {memory: {0x9a0: 6aa76c12f3f7931c}}
  - name: SrcR is zero
    given: {a0: 0xcf90ee8e683efcf5, a1: 0x768, memory: {0x768: 5d7de587638edbe2}}
    run: sd.u a0, [a1, zero]
    expect: {memory: {0x768: f5fc3e688eee90cf}}
