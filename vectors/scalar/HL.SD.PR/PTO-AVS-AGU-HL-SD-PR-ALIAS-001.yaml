id: PTO-AVS-AGU-HL-SD-PR-ALIAS-001
summary: HL.SD.PR takes its operands from any register or queue, even one that it writes
instruction: HL.SD.PR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 6, 0x3071542ee6c5f98c], u: [28, 29, 30, 0xa48], memory: {0xa78: c1d55eb465cfc8bd}}
    run: hl.sd.pr t#4, [u#4, t#3<<3], ->u
    expect: {u: [0xa78, 28, 29, 30], memory: {0xa78: 8cf9c5e62e547130}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x990], u: [28, 5, 30, 0xb361a9dbf93e372e], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x9b8: bba328213658bcac}}
    run: hl.sd.pr u#4, [t#4, u#2<<3], ->t
    expect: {t: [0x9b8, 24, 25, 26], memory: {0x9b8: 2e373ef9dba961b3}}
  - name: U to U
    given: {u: [0x83928b9b42811f08, 0x8c0, 11], memory: {0x918: 0b6d017f9026408c}}
    run: hl.sd.pr u#1, [u#2, u#3<<3], ->u
    expect: {u: [0x918, 0x83928b9b42811f08, 0x8c0, 11], memory: {0x918: 081f81429b8b9283}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x5c0, a1: -13, x3: 0x97f80e8417768936, memory: {0x558: b9403a75ab61191d}}
    run: hl.sd.pr x3, [a0, a1<<3], ->x3
    expect: {x3: 0x558, memory: {0x558: 36897617840ef897}}
  - name: RegDst is SrcL
    given: {a0: 0x4fd731f282e8828d, a1: -11, x3: 0x948, memory: {0x8f0: 4bc3486299714bd3}}
    run: hl.sd.pr a0, [x3, a1<<3], ->x3
    expect: {x3: 0x8f0, memory: {0x8f0: 8d82e882f231d74f}}
  - name: RegDst is SrcR
    given: {a0: 0x6d6b6c28a8c3cb49, a1: 0x900, x3: -4, memory: {0x8e0: 0d13cd896a7acac4}}
    run: hl.sd.pr a0, [a1, x3<<3], ->x3
    expect: {x3: 0x8e0, memory: {0x8e0: 49cbc3a8286c6b6d}}
  - name: one register in every source
    given: {a0: -91, x3: 0xe8, memory: {0x828: bf8a13ce57f3f1fe}}
    run: hl.sd.pr x3, [x3, x3<<3], ->a0
    expect: {a0: 0x828, memory: {0x828: e800000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x660, a1: -3, a2: -91, memory: {0x648: 6505929d97c83e72}}
    run: hl.sd.pr zero, [a0, a1<<3], ->a2
    expect: {a2: 0x648, memory: {0x648: 0000000000000000}}
  - name: SrcL is zero
    given: {a0: 0x420f16c7477bbe74, a1: 0xaf, a2: -91, memory: {0x578: c90d1e3ad5ab359f}}
    run: hl.sd.pr a0, [zero, a1<<3], ->a2
    expect: {a2: 0x578, memory: {0x578: 74be7b47c7160f42}}
  - name: SrcR is zero
    given: {a0: 0xae3fa72c44eeafb7, a1: 0x8e8, a2: -91, memory: {0x8e8: 1518436571c7a4a2}}
    run: hl.sd.pr a0, [a1, zero<<3], ->a2
    expect: {a2: 0x8e8, memory: {0x8e8: b7afee442ca73fae}}
  - name: RegDst is zero
    given: {a0: 0x4462f01e32ee58fc, a1: 0x928, a2: 12, memory: {0x988: 97d93e0c5519c159}}
    run: hl.sd.pr a0, [a1, a2<<3], ->zero
    expect: {memory: {0x988: fc58ee321ef06244}}
  - name: discard codes
    given: {a0: 0x44f090b5469377cd, a1: 0x420, a2: 4, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x440: b1586262017a60f0}}
    run: |
      hl.sd.pr a0, [a1, a2<<3], ->discard29
      hl.sd.pr a0, [a1, a2<<3], ->discard27
      hl.sd.pr a0, [a1, a2<<3], ->discard25
      hl.sd.pr a0, [a1, a2<<3], ->discard24
      hl.sd.pr a0, [a1, a2<<3], ->discard28
      hl.sd.pr a0, [a1, a2<<3], ->discard26
    expect: {memory: {0x440: cd779346b590f044}}
