id: PTO-AVS-AGU-HL-SW-PO-ALIAS-001
summary: HL.SW.PO takes its operands from any register or queue, even one that it writes
instruction: HL.SW.PO
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [-4, 0x932cf3c30ef9cd5e, 26, 27], u: [28, 29, 30, 0x518], memory: {0x518: 07a53b85}}
    run: hl.sw.po t#2, [u#4, t#1<<2], ->u
    expect: {u: [0x508, 28, 29, 30], memory: {0x518: 5ecdf90e}}
  - name: U to T
    given: {t: [24, 25, 0xac8, 27], u: [-14, 29, 30, 0xdc7fb82673da87c2], memory: {0xac8: 1996bfff}}
    run: hl.sw.po u#4, [t#3, u#1<<2], ->t
    expect: {t: [0xa90, 24, 25, 0xac8], memory: {0xac8: c287da73}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x5ec, a1: -10, s0: 0xc8db565e947fbaab, memory: {0x5ec: 1585bc1d}}
    run: hl.sw.po s0, [a0, a1<<2], ->s0
    expect: {s0: 0x5c4, memory: {0x5ec: abba7f94}}
  - name: RegDst is SrcL
    given: {a0: 0x1030937e064f0f64, a1: -12, s0: 0x664, memory: {0x664: 255213c8}}
    run: hl.sw.po a0, [s0, a1<<2], ->s0
    expect: {s0: 0x634, memory: {0x664: 640f4f06}}
  - name: RegDst is SrcR
    given: {a0: 0x3a71478e242bde20, a1: 0x700, s0: 1, memory: {0x700: c59cd1b7}}
    run: hl.sw.po a0, [a1, s0<<2], ->s0
    expect: {s0: 0x704, memory: {0x700: 20de2b24}}
  - name: one register in every source
    given: {a0: -91, s0: 0x868, memory: {0x868: 06ba6fa1}}
    run: hl.sw.po s0, [s0, s0<<2], ->a0
    expect: {a0: 0x2a08, memory: {0x868: 68080000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x888, a1: 4, a2: -91, memory: {0x888: 3779753a}}
    run: hl.sw.po zero, [a0, a1<<2], ->a2
    expect: {a2: 0x898, memory: {0x888: 00000000}}
  - name: SrcR is zero
    given: {a0: 0x61c05eed4068d00, a1: 0x9e4, a2: -91, memory: {0x9e4: 49a125be}}
    run: hl.sw.po a0, [a1, zero<<2], ->a2
    expect: {a2: 0x9e4, memory: {0x9e4: 008d06d4}}
  - name: RegDst is zero
    given: {a0: 0x31f6d7e729d474e1, a1: 0x454, a2: 7, memory: {0x454: 418df17f}}
    run: hl.sw.po a0, [a1, a2<<2], ->zero
    expect: {memory: {0x454: e174d429}}
  - name: RegDst discards
    given: {a0: 0x42c3d0ca191fd7e0, a1: 0x65c, a2: -11, memory: {0x65c: db335863}}
    run: hl.sw.po a0, [a1, a2<<2], ->discard29
    expect: {memory: {0x65c: e0d71f19}}
