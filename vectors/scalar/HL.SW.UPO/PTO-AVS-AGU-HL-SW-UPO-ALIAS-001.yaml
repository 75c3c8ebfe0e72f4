id: PTO-AVS-AGU-HL-SW-UPO-ALIAS-001
summary: HL.SW.UPO takes its operands from any register or queue, even one that it writes
instruction: HL.SW.UPO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 9, 0xd4eb95642f8e11d4], u: [28, 29, 30, 0x6cc], memory: {0x6cc: 4d054bb4}}
    run: hl.sw.upo t#4, [u#4, t#3], ->u
    expect: {u: [0x6d5, 28, 29, 30], memory: {0x6cc: d4118e2f}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x594], u: [28, 29, 3, 0xa8ba924bca65c2bd], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x594: efc13ed5}}
    run: hl.sw.upo u#4, [t#4, u#3], ->t
    expect: {t: [0x597, 24, 25, 26], memory: {0x594: bdc265ca}}
  - name: U to U
    given: {u: [0x49d6c7c1b2af63ec, 0x994, -10], memory: {0x994: 05057e5b}}
    run: hl.sw.upo u#1, [u#2, u#3], ->u
    expect: {u: [0x98a, 0x49d6c7c1b2af63ec, 0x994, -10], memory: {0x994: ec63afb2}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x870, a1: -15, x3: 0x22bd4277378b20ee, memory: {0x870: 5f40a71a}}
    run: hl.sw.upo x3, [a0, a1], ->x3
    expect: {x3: 0x861, memory: {0x870: ee208b37}}
  - name: RegDst is SrcL
    given: {a0: 0x7c635ce4214eb470, a1: -1, x3: 0x838, memory: {0x838: 9df5884f}}
    run: hl.sw.upo a0, [x3, a1], ->x3
    expect: {x3: 0x837, memory: {0x838: 70b44e21}}
  - name: RegDst is SrcR
    given: {a0: 0x831666a1cebc694a, a1: 0x894, x3: -15, memory: {0x894: 49a4eed7}}
    run: hl.sw.upo a0, [a1, x3], ->x3
    expect: {x3: 0x885, memory: {0x894: 4a69bcce}}
  - name: one register in every source
    given: {a0: -91, x3: 0x608, memory: {0x608: 1f8b228b}}
    run: hl.sw.upo x3, [x3, x3], ->a0
    expect: {a0: 0xc10, memory: {0x608: 08060000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x550, a1: 7, a2: -91, memory: {0x550: 1178b92c}}
    run: hl.sw.upo zero, [a0, a1], ->a2
    expect: {a2: 0x557, memory: {0x550: 00000000}}
  - name: SrcR is zero
    given: {a0: 0xd632a488fb9cbc2d, a1: 0x4ec, a2: -91, memory: {0x4ec: 13765119}}
    run: hl.sw.upo a0, [a1, zero], ->a2
    expect: {a2: 0x4ec, memory: {0x4ec: 2dbc9cfb}}
  - name: RegDst is zero
    given: {a0: 0x425f53d69d2b902e, a1: 0x770, a2: 15, memory: {0x770: 65bb733e}}
    run: hl.sw.upo a0, [a1, a2], ->zero
    expect: {memory: {0x770: 2e902b9d}}
  - name: discard codes
    given: {a0: 0x49cf4cd390a4915c, a1: 0x480, a2: -4, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x480: 974f6166}}
    run: |
      hl.sw.upo a0, [a1, a2], ->discard27
      hl.sw.upo a0, [a1, a2], ->discard26
      hl.sw.upo a0, [a1, a2], ->discard24
      hl.sw.upo a0, [a1, a2], ->discard28
      hl.sw.upo a0, [a1, a2], ->discard25
      hl.sw.upo a0, [a1, a2], ->discard29
    expect: {memory: {0x480: 5c91a490}}
