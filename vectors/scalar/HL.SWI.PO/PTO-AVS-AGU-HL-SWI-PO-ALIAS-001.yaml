id: PTO-AVS-AGU-HL-SWI-PO-ALIAS-001
summary: HL.SWI.PO takes its operands from any register or queue, even one that it writes
instruction: HL.SWI.PO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xb3d4290fff7cda44], u: [28, 29, 30, 0xacc], memory: {0xacc: 717bb518}}
    run: hl.swi.po t#4, [u#4, -3], ->u
    expect: {u: [0xac0, 28, 29, 30], memory: {0xacc: 44da7cff}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x448], u: [28, 29, 30, 0x2806212ab0f9b1ce], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x448: 7d5ccb0a}}
    run: hl.swi.po u#4, [t#4, 6], ->t
    expect: {t: [0x460, 24, 25, 26], memory: {0x448: ceb1f9b0}}
  - name: U to U
    given: {u: [0x2e194a3f95addf41, 0xac0], memory: {0xac0: 430aa83a}}
    run: hl.swi.po u#1, [u#2, -1], ->u
    expect: {u: [0xabc, 0x2e194a3f95addf41, 0xac0], memory: {0xac0: 41dfad95}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x768, x3: 0xcbc9dff9fbf30f75, memory: {0x768: 991a9db9}}
    run: hl.swi.po x3, [a0, 3], ->x3
    expect: {x3: 0x774, memory: {0x768: 750ff3fb}}
  - name: RegDst is SrcR
    given: {a0: 0x1b173fa05769d1f1, x3: 0x678, memory: {0x678: b54ae7b2}}
    run: hl.swi.po a0, [x3, -15], ->x3
    expect: {x3: 0x63c, memory: {0x678: f1d16957}}
  - name: one register in every source
    given: {a0: -91, x3: 0x6c0, memory: {0x6c0: 713bbcad}}
    run: hl.swi.po x3, [x3, 10], ->a0
    expect: {a0: 0x6e8, memory: {0x6c0: c0060000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x758, a1: -91, memory: {0x758: 8377a77c}}
    run: hl.swi.po zero, [a0, 1], ->a1
    expect: {a1: 0x75c, memory: {0x758: 00000000}}
  - name: RegDst is zero
    given: {a0: 0xb0708d1617653ed, a1: 0x608, memory: {0x608: 915e64f9}}
    run: hl.swi.po a0, [a1, 2], ->zero
    expect: {memory: {0x608: ed537661}}
  - name: discard codes
    given: {a0: 0xeb3ff6861295dc08, a1: 0x704, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x704: dba119b4}}
    run: |
      hl.swi.po a0, [a1, -14], ->discard26
      hl.swi.po a0, [a1, -14], ->discard25
      hl.swi.po a0, [a1, -14], ->discard28
      hl.swi.po a0, [a1, -14], ->discard29
      hl.swi.po a0, [a1, -14], ->discard24
      hl.swi.po a0, [a1, -14], ->discard27
    expect: {memory: {0x704: 08dc9512}}
