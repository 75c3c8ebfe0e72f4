id: PTO-AVS-AGU-HL-SB-PO-ALIAS-001
summary: HL.SB.PO takes its operands from any register or queue, even one that it writes
instruction: HL.SB.PO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, -9, 0xb075fea900a58860], u: [28, 29, 30, 0x69b], memory: {0x69b: b9}}
    run: hl.sb.po t#4, [u#4, t#3], ->u
    expect: {u: [0x692, 28, 29, 30], memory: {0x69b: 60}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x88b], u: [28, -13, 30, 0xeb911cbe5f10655a], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x88b: bf}}
    run: hl.sb.po u#4, [t#4, u#2], ->t
    expect: {t: [0x87e, 24, 25, 26], memory: {0x88b: 5a}}
  - name: U to U
    given: {u: [0xd2d895aa3fd79767, 0x6f4, -4], memory: {0x6f4: bb}}
    run: hl.sb.po u#1, [u#2, u#3], ->u
    expect: {u: [0x6f0, 0xd2d895aa3fd79767, 0x6f4, -4], memory: {0x6f4: 67}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x8b6, a1: 6, x3: 0x46b70619c0245c59, memory: {0x8b6: 9d}}
    run: hl.sb.po x3, [a0, a1], ->x3
    expect: {x3: 0x8bc, memory: {0x8b6: 59}}
  - name: RegDst is SrcL
    given: {a0: 0xbfae5b2f3a6d8b57, a1: -7, x3: 0x9e8, memory: {0x9e8: f1}}
    run: hl.sb.po a0, [x3, a1], ->x3
    expect: {x3: 0x9e1, memory: {0x9e8: 57}}
  - name: RegDst is SrcR
    given: {a0: 0xb91cb1e2fea229fa, a1: 0x8e6, x3: -14, memory: {0x8e6: ab}}
    run: hl.sb.po a0, [a1, x3], ->x3
    expect: {x3: 0x8d8, memory: {0x8e6: fa}}
  - name: one register in every source
    given: {a0: -91, x3: 0x918, memory: {0x918: 05}}
    run: hl.sb.po x3, [x3, x3], ->a0
    expect: {a0: 0x1230, memory: {0x918: 18}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x6bd, a1: 10, a2: -91, memory: {0x6bd: 11}}
    run: hl.sb.po zero, [a0, a1], ->a2
    expect: {a2: 0x6c7, memory: {0x6bd: 00}}
  - name: SrcR is zero
    given: {a0: 0xa53c20c4c87812b8, a1: 0x4d9, a2: -91, memory: {0x4d9: a7}}
    run: hl.sb.po a0, [a1, zero], ->a2
    expect: {a2: 0x4d9, memory: {0x4d9: b8}}
  - name: RegDst is zero
    given: {a0: 0x28a5a45fa0ec647c, a1: 0x473, a2: -13, memory: {0x473: c9}}
    run: hl.sb.po a0, [a1, a2], ->zero
    expect: {memory: {0x473: 7c}}
  - name: discard codes
    given: {a0: 0x1540509054adb9f7, a1: 0x897, a2: -14, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x897: 67}}
    run: |
      hl.sb.po a0, [a1, a2], ->discard29
      hl.sb.po a0, [a1, a2], ->discard28
      hl.sb.po a0, [a1, a2], ->discard27
      hl.sb.po a0, [a1, a2], ->discard26
      hl.sb.po a0, [a1, a2], ->discard25
      hl.sb.po a0, [a1, a2], ->discard24
    expect: {memory: {0x897: f7}}
