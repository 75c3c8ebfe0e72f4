id: PTO-AVS-AGU-HL-SDI-UPO-ALIAS-001
summary: HL.SDI.UPO takes its operands from any register or queue, even one that it writes
instruction: HL.SDI.UPO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xdb71ad57d9e0f415], u: [28, 29, 30, 0x600], memory: {0x600: 77e90801f60630e6}}
    run: hl.sdi.upo t#4, [u#4, 7], ->u
    expect: {u: [0x607, 28, 29, 30], memory: {0x600: 15f4e0d957ad71db}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x958], u: [28, 29, 30, 0x98e786f024e8fa84], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x958: 49d5f0d11abba886}}
    run: hl.sdi.upo u#4, [t#4, 11], ->t
    expect: {t: [0x963, 24, 25, 26], memory: {0x958: 84fae824f086e798}}
  - name: U to U
    given: {u: [0xa0c4b65351a59c4b, 0xa10], memory: {0xa10: a1f5b6aefe2999f5}}
    run: hl.sdi.upo u#1, [u#2, 3], ->u
    expect: {u: [0xa13, 0xa0c4b65351a59c4b, 0xa10], memory: {0xa10: 4b9ca55153b6c4a0}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0xa20, x3: 0x5ee8e8f351c95f1e, memory: {0xa20: 11faedd4dc4bdf5c}}
    run: hl.sdi.upo x3, [a0, -6], ->x3
    expect: {x3: 0xa1a, memory: {0xa20: 1e5fc951f3e8e85e}}
  - name: RegDst is SrcR
    given: {a0: 0x70bb85e4ed5d84e9, x3: 0x738, memory: {0x738: 2f1aa8bd5817efd3}}
    run: hl.sdi.upo a0, [x3, 10], ->x3
    expect: {x3: 0x742, memory: {0x738: e9845dede485bb70}}
  - name: one register in every source
    given: {a0: -91, x3: 0xa88, memory: {0xa88: e3932793fe44d29c}}
    run: hl.sdi.upo x3, [x3, 12], ->a0
    expect: {a0: 0xa94, memory: {0xa88: 880a000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0xa30, a1: -91, memory: {0xa30: 3f7ed36f5c6e440d}}
    run: hl.sdi.upo zero, [a0, 5], ->a1
    expect: {a1: 0xa35, memory: {0xa30: 0000000000000000}}
  - name: RegDst is zero
    given: {a0: 0x777501142014c00e, a1: 0x8a0, memory: {0x8a0: 9da00ab708a7e5bc}}
    run: hl.sdi.upo a0, [a1, -9], ->zero
    expect: {memory: {0x8a0: 0ec0142014017577}}
  - name: discard codes
    given: {a0: 0xa2413e66c680830e, a1: 0x7f0, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x7f0: 79adc3ba595d9828}}
    run: |
      hl.sdi.upo a0, [a1, 8], ->discard24
      hl.sdi.upo a0, [a1, 8], ->discard27
      hl.sdi.upo a0, [a1, 8], ->discard28
      hl.sdi.upo a0, [a1, 8], ->discard26
      hl.sdi.upo a0, [a1, 8], ->discard25
      hl.sdi.upo a0, [a1, 8], ->discard29
    expect: {memory: {0x7f0: 0e8380c6663e41a2}}
