id: PTO-AVS-AGU-HL-LBU-PO-ALIAS-001
summary: HL.LBU.PO takes its operands from any register or queue, even one that it writes
instruction: HL.LBU.PO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x6b1], u: [28, 29, 30, 14], memory: {0x6b1: 35}}
    run: hl.lbu.po [t#4, u#4], ->u, t
    expect: {t: [0x6bf, 24, 25, 26], u: [53, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, -6], u: [28, 29, 30, 0x5f1], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x5f1: c9}}
    run: hl.lbu.po [u#4, t#4], ->t, u
    expect: {t: [0xc9, 24, 25, 26], u: [0x5eb, 28, 29, 30]}
  - name: U to U
    given: {u: [0x4d3, -7], memory: {0x4d3: 4f}}
    run: hl.lbu.po [u#1, u#2], ->u, u
    expect: {u: [0x4cc, 79, 0x4d3, -7]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 14, a1: -91, x3: 0xafe, memory: {0xafe: c9}}
    run: hl.lbu.po [x3, a0], ->x3, a1
    expect: {a1: 0xb0c, x3: 0xc9}
  - name: RegDst1 is SrcR
    given: {a0: 0x6ea, a1: -91, x3: 10, memory: {0x6ea: 39}}
    run: hl.lbu.po [a0, x3], ->a1, x3
    expect: {a1: 57, x3: 0x6f4}
  - name: RegDst1 is SrcL
    given: {a0: -8, a1: -91, x3: 0x624, memory: {0x624: d3}}
    run: hl.lbu.po [x3, a0], ->a1, x3
    expect: {a1: 0xd3, x3: 0x61c}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0x708, memory: {0x708: 65}}
    run: hl.lbu.po [x3, x3], ->a0, a1
    expect: {a0: 101, a1: 0xe10}
  - name: both results to one register
    given: {a0: 0x476, a1: 5, x3: -91, memory: {0x476: 09}}
    run: hl.lbu.po [a0, a1], ->x3, x3
    expect: {x3: 0x47b}
  - name: both results to one queue
    given: {a0: 0x480, a1: -13, memory: {0x480: 03}}
    run: hl.lbu.po [a0, a1], ->t, t
    expect: {t: [0x473, 3]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0xaa7, a1: -91, a2: -91, memory: {0xaa7: 55}}
    run: hl.lbu.po [a0, zero], ->a1, a2
    expect: {a1: 85, a2: 0xaa7}
  - name: RegDst0 is zero
    given: {a0: 0x583, a1: -10, a2: -91, memory: {0x583: f3}}
    run: hl.lbu.po [a0, a1], ->zero, a2
    expect: {a2: 0x579}
  - name: RegDst1 is zero
    given: {a0: 0x886, a1: 3, a2: -91, memory: {0x886: a3}}
    run: hl.lbu.po [a0, a1], ->a2, zero
    expect: {a2: 0xa3}
  - name: discard codes
    given: {a0: 0x791, a1: -14, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x791: 67}}
    run: |
      hl.lbu.po [a0, a1], ->discard28, discard25
      hl.lbu.po [a0, a1], ->discard27, discard29
      hl.lbu.po [a0, a1], ->discard26, discard24
    expect: {}
