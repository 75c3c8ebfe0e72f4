id: PTO-AVS-AGU-HL-LDI-PO-ALIAS-001
summary: HL.LDI.PO takes its operands from any register or queue, even one that it writes
instruction: HL.LDI.PO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x618], u: [28, 29, 30, 31], memory: {0x618: dfef279117fda462}}
    run: hl.ldi.po [t#4, 8], ->u, t
    expect: {t: [0x658, 24, 25, 26], u: [0x62a4fd179127efdf, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x750], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x750: 3b61624d205630c1}}
    run: hl.ldi.po [u#4, -8], ->t, u
    expect: {t: [0xc13056204d62613b, 24, 25, 26], u: [0x710, 28, 29, 30]}
  - name: U to U
    given: {u: [0x500], memory: {0x500: cd489449400429ff}}
    run: hl.ldi.po [u#1, -15], ->u, u
    expect: {u: [0x488, 0xff290440499448cd, 0x500]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0x860, memory: {0x860: 17ababcd1b909122}}
    run: hl.ldi.po [x3, 1], ->x3, a0
    expect: {a0: 0x868, x3: 0x2291901bcdabab17}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x478, memory: {0x478: 1ff5483ab67c0f14}}
    run: hl.ldi.po [x3, -15], ->a0, x3
    expect: {a0: 0x140f7cb63a48f51f, x3: 0x400}
  - name: both results to one register
    given: {a0: 0xa80, x3: -91, memory: {0xa80: 95be22bab9cc0d3f}}
    run: hl.ldi.po [a0, 8], ->x3, x3
    expect: {x3: 0xac0}
  - name: both results to one queue
    given: {a0: 0x980, memory: {0x980: 81564637eeb3078a}}
    run: hl.ldi.po [a0, 10], ->t, t
    expect: {t: [0x9d0, 0x8a07b3ee37465681]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: RegDst0 is zero
    given: {a0: 0x550, a1: -91, memory: {0x550: d32e96112b77496c}}
    run: hl.ldi.po [a0, -9], ->zero, a1
    expect: {a1: 0x508}
  - name: RegDst1 is zero
    given: {a0: 0x5e0, a1: -91, memory: {0x5e0: e916ed9a0681f3ef}}
    run: hl.ldi.po [a0, -13], ->a1, zero
    expect: {a1: 0xeff381069aed16e9}
  - name: discard codes
    given: {a0: 0x5a8, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x5a8: 7d9ac669f8edec5e}}
    run: |
      hl.ldi.po [a0, 11], ->discard27, discard28
      hl.ldi.po [a0, 11], ->discard26, discard29
      hl.ldi.po [a0, 11], ->discard24, discard25
    expect: {}
