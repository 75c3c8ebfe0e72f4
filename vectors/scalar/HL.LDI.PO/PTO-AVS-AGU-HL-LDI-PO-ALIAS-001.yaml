id: PTO-AVS-AGU-HL-LDI-PO-ALIAS-001
summary: HL.LDI.PO takes its operands from any register or queue, even one that it writes
instruction: HL.LDI.PO
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0x618, 27], u: [28, 29, 30, 31], memory: {0x618: dfef279117fda462}}
    run: hl.ldi.po [t#3, 8], ->u, t
    expect: {t: [0x658, 24, 25, 0x618], u: [0x62a4fd179127efdf, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [0x750, 29, 30, 31], memory: {0x750: 3b61624d205630c1}}
    run: hl.ldi.po [u#1, -8], ->t, u
    expect: {t: [0xc13056204d62613b, 24, 25, 26], u: [0x710, 0x750, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, s0: 0x500, memory: {0x500: cd489449400429ff}}
    run: hl.ldi.po [s0, -15], ->s0, a0
    expect: {a0: 0x488, s0: 0xff290440499448cd}
  - name: RegDst1 is SrcL
    given: {a0: -91, s0: 0x860, memory: {0x860: 17ababcd1b909122}}
    run: hl.ldi.po [s0, 1], ->a0, s0
    expect: {a0: 0x2291901bcdabab17, s0: 0x868}
  - name: both results to one register
    given: {a0: 0x478, s0: -91, memory: {0x478: 1ff5483ab67c0f14}}
    run: hl.ldi.po [a0, -15], ->s0, s0
    expect: {s0: 0x400}
  - name: both results to one queue
    given: {a0: 0xa80, memory: {0xa80: 95be22bab9cc0d3f}}
    run: hl.ldi.po [a0, 8], ->t, t
    expect: {t: [0xac0, 0x3f0dccb9ba22be95]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: RegDst0 is zero
    given: {a0: 0x800, memory: {0x800: 23f2fba28c116222}}
    run: hl.ldi.po [a0, -10], ->zero, a1
    expect: {a1: 0x7b0}
  - name: RegDst1 discards
    given: {a0: 0x470, memory: {0x470: 17eef134fd2cb91d}}
    run: hl.ldi.po [a0, -7], ->a1, discard29
    expect: {a1: 0x1db92cfd34f1ee17}
