id: PTO-AVS-AGU-HL-SDI-UPR-ALIAS-001
summary: HL.SDI.UPR takes its operands from any register or queue, even one that it writes
instruction: HL.SDI.UPR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x72bc9ee29bc384ac], u: [28, 29, 30, 0x55b], memory: {0x560: a7cfa8d9fe136cc0}}
    run: hl.sdi.upr t#4, [u#4, 5], ->u
    expect: {u: [0x560, 28, 29, 30], memory: {0x560: ac84c39be29ebc72}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x9ff], u: [28, 29, 30, 0xd79e7783bbeeec5d], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x9f0: ed013147fcc77ce0}}
    run: hl.sdi.upr u#4, [t#4, -15], ->t
    expect: {t: [0x9f0, 24, 25, 26], memory: {0x9f0: 5deceebb83779ed7}}
  - name: U to U
    given: {u: [0xbc06ccf70f88c4c3, 0x657], memory: {0x660: 415f0ee710a7d650}}
    run: hl.sdi.upr u#1, [u#2, 9], ->u
    expect: {u: [0x660, 0xbc06ccf70f88c4c3, 0x657], memory: {0x660: c3c4880ff7cc06bc}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x904, x3: 0xc64c0147822adc31, memory: {0x8f8: 310dd9eb272dd507}}
    run: hl.sdi.upr x3, [a0, -12], ->x3
    expect: {x3: 0x8f8, memory: {0x8f9: dc2a8247014cc6}}
  - name: RegDst is SrcR
    given: {a0: 0xc77ef9090abe3d21, x3: 0x9b1, memory: {0x9a8: 9bcc3e6d38aafdb3}}
    run: hl.sdi.upr a0, [x3, -9], ->x3
    expect: {x3: 0x9a8, memory: {0x9a8: 213dbe0a09f97ec7}}
  - name: one register in every source
    given: {a0: -91, x3: 0xa7b, memory: {0xa78: dd77b98e554ac43a}}
    run: hl.sdi.upr x3, [x3, -3], ->a0
    expect: {a0: 0xa78, memory: {0xa78: 7b0a000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x633, a1: -91, memory: {0x640: 31476280d90c7f20}}
    run: hl.sdi.upr zero, [a0, 13], ->a1
    expect: {a1: 0x640, memory: {0x640: 0000000000000000}}
  - name: SrcR is zero
    given: {a0: 0x3af45673dcbb74f3, a1: -91, memory: {0x678: d1d5568151a5ae2a}}
    run: hl.sdi.upr a0, [zero, 0x678], ->a1
    expect: {a1: 0x678, memory: {0x678: f374bbdc7356f43a}}
  - name: RegDst is zero
    given: {a0: 0xc9d872dd1885893c, a1: 0x710, memory: {0x708: 1b451a6503dcd42b}}
    run: hl.sdi.upr a0, [a1, -8], ->zero
    expect: {memory: {0x708: 3c898518dd72d8c9}}
  - name: discard codes
    given: {a0: 0x19d29a4d9ce4d1d7, a1: 0xa79, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xa70: 3391ba35ee1d2c05}}
    run: |
      hl.sdi.upr a0, [a1, -9], ->discard28
      hl.sdi.upr a0, [a1, -9], ->discard29
      hl.sdi.upr a0, [a1, -9], ->discard25
      hl.sdi.upr a0, [a1, -9], ->discard26
      hl.sdi.upr a0, [a1, -9], ->discard27
      hl.sdi.upr a0, [a1, -9], ->discard24
    expect: {memory: {0xa70: d7d1e49c4d9ad219}}
