id: PTO-AVS-AGU-HL-SHI-UPO-ALIAS-001
summary: HL.SHI.UPO takes its operands from any register or queue, even one that it writes
instruction: HL.SHI.UPO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x4dd1ef2b916454bb], u: [28, 29, 30, 0x80c], memory: {0x80c: 3dec}}
    run: hl.shi.upo t#4, [u#4, -4], ->u
    expect: {u: [0x808, 28, 29, 30], memory: {0x80c: bb54}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x902], u: [28, 29, 30, 0x228272c8ea427502], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x902: e51c}}
    run: hl.shi.upo u#4, [t#4, -7], ->t
    expect: {t: [0x8fb, 24, 25, 26], memory: {0x902: 0275}}
  - name: U to U
    given: {u: [0x69b3ff896d23046d, 0x67c], memory: {0x67c: 87f0}}
    run: hl.shi.upo u#1, [u#2, -8], ->u
    expect: {u: [0x674, 0x69b3ff896d23046d, 0x67c], memory: {0x67c: 6d04}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x7b4, x3: 0x25605b9cfa5acf34, memory: {0x7b4: 9be5}}
    run: hl.shi.upo x3, [a0, 13], ->x3
    expect: {x3: 0x7c1, memory: {0x7b4: 34cf}}
  - name: RegDst is SrcR
    given: {a0: 0xeae713ad1a0e44ea, x3: 0x6f8, memory: {0x6f8: 2b94}}
    run: hl.shi.upo a0, [x3, 3], ->x3
    expect: {x3: 0x6fb, memory: {0x6f8: ea44}}
  - name: one register in every source
    given: {a0: -91, x3: 0x79c, memory: {0x79c: 7f31}}
    run: hl.shi.upo x3, [x3, -7], ->a0
    expect: {a0: 0x795, memory: {0x79c: 9c07}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x500, a1: -91, memory: {0x500: b363}}
    run: hl.shi.upo zero, [a0, 1], ->a1
    expect: {a1: 0x501, memory: {0x500: 0000}}
  - name: RegDst is zero
    given: {a0: 0x36c52777eaf3e53c, a1: 0x894, memory: {0x894: 4d2c}}
    run: hl.shi.upo a0, [a1, 5], ->zero
    expect: {memory: {0x894: 3ce5}}
  - name: discard codes
    given: {a0: 0x363e20b709eafa67, a1: 0x6fc, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x6fc: 61a7}}
    run: |
      hl.shi.upo a0, [a1, -1], ->discard24
      hl.shi.upo a0, [a1, -1], ->discard26
      hl.shi.upo a0, [a1, -1], ->discard27
      hl.shi.upo a0, [a1, -1], ->discard29
      hl.shi.upo a0, [a1, -1], ->discard28
      hl.shi.upo a0, [a1, -1], ->discard25
    expect: {memory: {0x6fc: 67fa}}
