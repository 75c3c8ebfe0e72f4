id: PTO-AVS-AGU-HL-LWI-UPO-ALIAS-001
summary: HL.LWI.UPO takes its operands from any register or queue, even one that it writes
instruction: HL.LWI.UPO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x9b8], u: [28, 29, 30, 31], memory: {0x9b8: 79a64430}}
    run: hl.lwi.upo [t#4, -7], ->u, t
    expect: {t: [0x9b1, 24, 25, 26], u: [0x3044a679, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x7e4], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x7e4: 35f868f8}}
    run: hl.lwi.upo [u#4, 15], ->t, u
    expect: {t: [0xfffffffff868f835, 24, 25, 26], u: [0x7f3, 28, 29, 30]}
  - name: U to U
    given: {u: [0x678], memory: {0x678: ddffede5}}
    run: hl.lwi.upo [u#1, 4], ->u, u
    expect: {u: [0x67c, 0xffffffffe5edffdd, 0x678]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0xa9c, memory: {0xa9c: 57797e7b}}
    run: hl.lwi.upo [x3, 11], ->x3, a0
    expect: {a0: 0xaa7, x3: 0x7b7e7957}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x980, memory: {0x980: c135e270}}
    run: hl.lwi.upo [x3, -3], ->a0, x3
    expect: {a0: 0x70e235c1, x3: 0x97d}
  - name: both results to one register
    given: {a0: 0x738, x3: -91, memory: {0x738: 97b59b27}}
    run: hl.lwi.upo [a0, -4], ->x3, x3
    expect: {x3: 0x734}
  - name: both results to one queue
    given: {a0: 0x4b4, memory: {0x4b4: c1c78ac8}}
    run: hl.lwi.upo [a0, 13], ->t, t
    expect: {t: [0x4c1, 0xffffffffc88ac7c1]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: RegDst0 is zero
    given: {a0: 0x638, a1: -91, memory: {0x638: 2f7ba507}}
    run: hl.lwi.upo [a0, 13], ->zero, a1
    expect: {a1: 0x645}
  - name: RegDst1 is zero
    given: {a0: 0x98c, a1: -91, memory: {0x98c: 2fb3a2b7}}
    run: hl.lwi.upo [a0, 10], ->a1, zero
    expect: {a1: 0xffffffffb7a2b32f}
  - name: discard codes
    given: {a0: 0x634, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x634: 453ac785}}
    run: |
      hl.lwi.upo [a0, -2], ->discard25, discard27
      hl.lwi.upo [a0, -2], ->discard29, discard28
      hl.lwi.upo [a0, -2], ->discard24, discard26
    expect: {}
