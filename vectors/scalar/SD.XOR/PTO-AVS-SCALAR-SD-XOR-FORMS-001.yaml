id: PTO-AVS-SCALAR-SD-XOR-FORMS-001
summary: SD.XOR takes its operands from any register or queue, with any hints
instruction: SD.XOR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x6e0], u: [28, 29, 30, 0x4e545b0f7fd524f8], memory: {0x6e0: 05ebc8d74d78818b}}
    run: sd.xor [t#4], u#4
    expect: {memory: {0x6e0: fdcf1da84223d5c5}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xba5a29f95c6f5250], u: [28, 29, 30, 0x680], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x680: 2195a70d89f61d79}}
    run: sd.xor.rlf [u#4], t#4
    expect: {memory: {0x680: 71c7c85170df47c3}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x568, memory: {0x568: bb41df0fed4092be}}
    run: sd.xor.f [x3], x3
    expect: {memory: {0x568: d344}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x580, memory: {0x580: 9722fd22f01dc3c6}}
    run: sd.xor.f [a0], zero
    expect: {}
