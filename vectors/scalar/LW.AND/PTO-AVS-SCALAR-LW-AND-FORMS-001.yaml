id: PTO-AVS-SCALAR-LW-AND-FORMS-001
summary: LW.AND takes its operands from any register or queue, with any hints
instruction: LW.AND
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x9b8], u: [28, 29, 30, 0xf5fc583b2ff864b5], memory: {0x9b8: edb76004}}
    run: lw.and.aq [t#4], u#4, ->u
    expect: {u: [0x460b7ed, 28, 29, 30], memory: {0x9b8: a524}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x136127ade269df88], u: [28, 29, 30, 0x9d4], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x9d4: 74545d54}}
    run: lw.and.aqrl [u#4], t#4, ->t
    expect: {t: [0x545d5474, 24, 25, 26], memory: {0x9d4: 00544940}}
  - name: U to U
    given: {u: [0x850, 0xad4f7088c27e4d0], memory: {0x850: af990fee}}
    run: lw.and.aqrlf [u#1], u#2, ->u
    expect: {u: [0xffffffffee0f99af, 0x850, 0xad4f7088c27e4d0], memory: {0x850: 8080078c}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x5828011180434d05, x3: 0x848, memory: {0x848: fd13a668}}
    run: lw.and.aqrl [x3], a0, ->x3
    expect: {x3: 0x68a613fd, memory: {0x848: 05010200}}
  - name: RegDst is SrcR
    given: {a0: 0x47c, x3: 0xccfbbc8bebd8a7e, memory: {0x47c: 03a50630}}
    run: lw.and.rlf [a0], x3, ->x3
    expect: {x3: 0x3006a503, memory: {0x47c: 028004}}
  - name: one register in every source
    given: {a0: -91, x3: 0x45c, memory: {0x45c: 1f3830f8}}
    run: lw.and [x3], x3, ->a0
    expect: {a0: 0xfffffffff830381f, memory: {0x45c: 1c000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x968, a1: -91, memory: {0x968: 433594f5}}
    run: lw.and.aqf [a0], zero, ->a1
    expect: {a1: 0xfffffffff5943543, memory: {0x968: 00000000}}
  - name: RegDst is zero
    given: {a0: 0x7d0, a1: 0xb7f9199b125ef4b4, memory: {0x7d0: 2c1c628e}}
    run: lw.and [a0], a1, ->zero
    expect: {memory: {0x7d0: 24144202}}
  - name: discard codes
    given: {a0: 0xab8, a1: 0x49cb9cf4f4e17666, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xab8: cc1bf2ea}}
    run: |
      lw.and.aqf [a0], a1, ->discard28
      lw.and.aqf [a0], a1, ->discard24
      lw.and.aqf [a0], a1, ->discard27
      lw.and.aqf [a0], a1, ->discard25
      lw.and.aqf [a0], a1, ->discard26
      lw.and.aqf [a0], a1, ->discard29
    expect: {memory: {0xab8: 4412e0e0}}
