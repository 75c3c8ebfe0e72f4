id: PTO-AVS-AGU-HL-SBI-PO-ALIAS-001
summary: HL.SBI.PO takes its operands from any register or queue, even one that it writes
instruction: HL.SBI.PO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x2890b2f79299a139], u: [28, 29, 30, 0x942], memory: {0x942: 6d}}
    run: hl.sbi.po t#4, [u#4, -2], ->u
    expect: {u: [0x940, 28, 29, 30], memory: {0x942: 39}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x94e], u: [28, 29, 30, 0xc21313273b6b620c], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x94e: 19}}
    run: hl.sbi.po u#4, [t#4, -4], ->t
    expect: {t: [0x94a, 24, 25, 26], memory: {0x94e: 0c}}
  - name: U to U
    given: {u: [0xdf84e6fa845c88cf, 0x8e3], memory: {0x8e3: 03}}
    run: hl.sbi.po u#1, [u#2, -9], ->u
    expect: {u: [0x8da, 0xdf84e6fa845c88cf, 0x8e3], memory: {0x8e3: cf}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x76d, x3: 0x7e4728a3e25e229a, memory: {0x76d: c5}}
    run: hl.sbi.po x3, [a0, 7], ->x3
    expect: {x3: 0x774, memory: {0x76d: 9a}}
  - name: RegDst is SrcR
    given: {a0: 0x4a913e476a3a1793, x3: 0x6fd, memory: {0x6fd: 13}}
    run: hl.sbi.po a0, [x3, -2], ->x3
    expect: {x3: 0x6fb, memory: {0x6fd: 93}}
  - name: one register in every source
    given: {a0: -91, x3: 0x639, memory: {0x639: 79}}
    run: hl.sbi.po x3, [x3, 10], ->a0
    expect: {a0: 0x643, memory: {0x639: 39}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x64a, a1: -91, memory: {0x64a: a7}}
    run: hl.sbi.po zero, [a0, -11], ->a1
    expect: {a1: 0x63f, memory: {0x64a: 00}}
  - name: RegDst is zero
    given: {a0: 0x96bf3c298591f8cb, a1: 0x81c, memory: {0x81c: 05}}
    run: hl.sbi.po a0, [a1, -7], ->zero
    expect: {memory: {0x81c: cb}}
  - name: discard codes
    given: {a0: 0x525d636b82cf2a0a, a1: 0x44f, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x44f: dd}}
    run: |
      hl.sbi.po a0, [a1, 8], ->discard28
      hl.sbi.po a0, [a1, 8], ->discard26
      hl.sbi.po a0, [a1, 8], ->discard25
      hl.sbi.po a0, [a1, 8], ->discard27
      hl.sbi.po a0, [a1, 8], ->discard29
      hl.sbi.po a0, [a1, 8], ->discard24
    expect: {memory: {0x44f: 0a}}
