id: PTO-AVS-AGU-HL-SDI-PR-ALIAS-001
summary: HL.SDI.PR takes its operands from any register or queue, even one that it writes
instruction: HL.SDI.PR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x632b209289cf7055], u: [28, 29, 30, 0x688], memory: {0x640: 5f53b2b59695a8a1}}
    run: hl.sdi.pr t#4, [u#4, -9], ->u
    expect: {u: [0x640, 28, 29, 30], memory: {0x640: 5570cf8992202b63}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x548], u: [28, 29, 30, 0xb55d4a137eca44c9], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x580: cd6e195fb1a77603}}
    run: hl.sdi.pr u#4, [t#4, 7], ->t
    expect: {t: [0x580, 24, 25, 26], memory: {0x580: c944ca7e134a5db5}}
  - name: U to U
    given: {u: [0xa0b9cd8510f4f1ea, 0x988], memory: {0x960: eb3841cd914922d0}}
    run: hl.sdi.pr u#1, [u#2, -5], ->u
    expect: {u: [0x960, 0xa0b9cd8510f4f1ea, 0x988], memory: {0x960: eaf1f41085cdb9a0}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0xa30, x3: 0x6bf4b6bb31c61a44, memory: {0xaa8: eb337b766225c744}}
    run: hl.sdi.pr x3, [a0, 15], ->x3
    expect: {x3: 0xaa8, memory: {0xaa8: 441ac631bbb6f46b}}
  - name: RegDst is SrcR
    given: {a0: 0xc564b0746530b6ef, x3: 0xad8, memory: {0xad0: df9eb14cc8797de4}}
    run: hl.sdi.pr a0, [x3, -1], ->x3
    expect: {x3: 0xad0, memory: {0xad0: efb6306574b064c5}}
  - name: one register in every source
    given: {a0: -91, x3: 0xab0, memory: {0xa60: fb43937eb50a300a}}
    run: hl.sdi.pr x3, [x3, -10], ->a0
    expect: {a0: 0xa60, memory: {0xa60: b00a000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x988, a1: -91, memory: {0x940: 13dbf038d800fdb2}}
    run: hl.sdi.pr zero, [a0, -9], ->a1
    expect: {a1: 0x940, memory: {0x940: 0000000000000000}}
  - name: SrcR is zero
    given: {a0: 0x9182ed8899fc151a, a1: -91, memory: {0x5b0: 9509bfe91f165dbd}}
    run: hl.sdi.pr a0, [zero, 182], ->a1
    expect: {a1: 0x5b0, memory: {0x5b0: 1a15fc9988ed8291}}
  - name: RegDst is zero
    given: {a0: 0xf595c59057a0a35e, a1: 0x558, memory: {0x560: 4de0fbab2d5ef255}}
    run: hl.sdi.pr a0, [a1, 1], ->zero
    expect: {memory: {0x560: 5ea3a05790c595f5}}
  - name: discard codes
    given: {a0: 0xf679048e8e3cec07, a1: 0x630, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x650: 77c6c3864095d2a7}}
    run: |
      hl.sdi.pr a0, [a1, 4], ->discard25
      hl.sdi.pr a0, [a1, 4], ->discard24
      hl.sdi.pr a0, [a1, 4], ->discard26
      hl.sdi.pr a0, [a1, 4], ->discard29
      hl.sdi.pr a0, [a1, 4], ->discard28
      hl.sdi.pr a0, [a1, 4], ->discard27
    expect: {memory: {0x650: 07ec3c8e8e0479f6}}
