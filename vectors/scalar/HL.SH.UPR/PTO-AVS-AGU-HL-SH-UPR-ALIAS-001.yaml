id: PTO-AVS-AGU-HL-SH-UPR-ALIAS-001
summary: HL.SH.UPR takes its operands from any register or queue, even one that it writes
instruction: HL.SH.UPR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 15, 0x15dcdcfa3b1fe7f6], u: [28, 29, 30, 0x7e3], memory: {0x7f2: 8b30}}
    run: hl.sh.upr t#4, [u#4, t#3], ->u
    expect: {u: [0x7f2, 28, 29, 30], memory: {0x7f2: f6e7}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x456], u: [14, 29, 30, 0xb8cb9d04f00998ee], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x464: f92c}}
    run: hl.sh.upr u#4, [t#4, u#1], ->t
    expect: {t: [0x464, 24, 25, 26], memory: {0x464: ee98}}
  - name: U to U
    given: {u: [0x3d788bdbfbdec5c, 0x605, -5], memory: {0x600: 8fa8}}
    run: hl.sh.upr u#1, [u#2, u#3], ->u
    expect: {u: [0x600, 0x3d788bdbfbdec5c, 0x605, -5], memory: {0x600: 5cec}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x6f9, a1: 3, x3: 0x121f77d2f66a12b7, memory: {0x6fc: bf2a}}
    run: hl.sh.upr x3, [a0, a1], ->x3
    expect: {x3: 0x6fc, memory: {0x6fc: b712}}
  - name: RegDst is SrcL
    given: {a0: 0x4ff2458c989ec8d9, a1: -6, x3: 0x4b0, memory: {0x4aa: 0fd9}}
    run: hl.sh.upr a0, [x3, a1], ->x3
    expect: {x3: 0x4aa, memory: {0x4aa: d9c8}}
  - name: RegDst is SrcR
    given: {a0: 0x6599c7c505f0136f, a1: 0x536, x3: 2, memory: {0x538: 89d5}}
    run: hl.sh.upr a0, [a1, x3], ->x3
    expect: {x3: 0x538, memory: {0x538: 6f13}}
  - name: one register in every source
    given: {a0: -91, x3: 0x558, memory: {0xab0: 8d7e}}
    run: hl.sh.upr x3, [x3, x3], ->a0
    expect: {a0: 0xab0, memory: {0xab0: 5805}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x83b, a1: 13, a2: -91, memory: {0x848: 4b36}}
    run: hl.sh.upr zero, [a0, a1], ->a2
    expect: {a2: 0x848, memory: {0x848: 0000}}
  - name: SrcL is zero
    given: {a0: 0xbcbddac9a18d4972, a1: 0x8c4, a2: -91, memory: {0x8c4: 47f7}}
    run: hl.sh.upr a0, [zero, a1], ->a2
    expect: {a2: 0x8c4, memory: {0x8c4: 7249}}
  - name: SrcR is zero
    given: {a0: 0x74ccc5a8631c7254, a1: 0x65e, a2: -91, memory: {0x65e: a3a0}}
    run: hl.sh.upr a0, [a1, zero], ->a2
    expect: {a2: 0x65e, memory: {0x65e: 5472}}
  - name: RegDst is zero
    given: {a0: 0x96b227a9f42a1577, a1: 0x7f8, a2: -10, memory: {0x7ee: 6dc0}}
    run: hl.sh.upr a0, [a1, a2], ->zero
    expect: {memory: {0x7ee: 7715}}
  - name: discard codes
    given: {a0: 0x783191d9f100a901, a1: 0x87b, a2: -1, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x87a: 6333}}
    run: |
      hl.sh.upr a0, [a1, a2], ->discard29
      hl.sh.upr a0, [a1, a2], ->discard27
      hl.sh.upr a0, [a1, a2], ->discard28
      hl.sh.upr a0, [a1, a2], ->discard25
      hl.sh.upr a0, [a1, a2], ->discard26
      hl.sh.upr a0, [a1, a2], ->discard24
    expect: {memory: {0x87a: 01a9}}
