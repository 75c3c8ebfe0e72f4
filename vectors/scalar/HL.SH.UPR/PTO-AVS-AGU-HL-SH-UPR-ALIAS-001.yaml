id: PTO-AVS-AGU-HL-SH-UPR-ALIAS-001
summary: HL.SH.UPR takes its operands from any register or queue, even one that it writes
instruction: HL.SH.UPR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0xe1d9254092e2d03c, -4], u: [28, 0x61c, 30, 31], memory: {0x618: 8f96}}
    run: hl.sh.upr t#3, [u#2, t#4], ->u
    expect: {u: [0x618, 28, 0x61c, 30], memory: {0x618: 3cd0}}
  - name: U to T
    given: {t: [24, 0x67e, 26, 27], u: [0xd4a83b2938137c59, 29, 30, 2], memory: {0x680: 8f01}}
    run: hl.sh.upr u#1, [t#2, u#4], ->t
    expect: {t: [0x680, 24, 0x67e, 26], memory: {0x680: 597c}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0xa23, a1: -5, s0: 0x3d788bdbfbdec5c, memory: {0xa1e: 8fa8}}
    run: hl.sh.upr s0, [a0, a1], ->s0
    expect: {s0: 0xa1e, memory: {0xa1e: 5cec}}
  - name: RegDst is SrcL
    given: {a0: 0x121f77d2f66a12b7, a1: 3, s0: 0x6f9, memory: {0x6fc: bf2a}}
    run: hl.sh.upr a0, [s0, a1], ->s0
    expect: {s0: 0x6fc, memory: {0x6fc: b712}}
  - name: RegDst is SrcR
    given: {a0: 0x4ff2458c989ec8d9, a1: 0x4b0, s0: -6, memory: {0x4aa: 0fd9}}
    run: hl.sh.upr a0, [a1, s0], ->s0
    expect: {s0: 0x4aa, memory: {0x4aa: d9c8}}
  - name: one register in every source
    given: {a0: -91, s0: 0x298, memory: {0x530: 3db8}}
    run: hl.sh.upr s0, [s0, s0], ->a0
    expect: {a0: 0x530, memory: {0x530: 9802}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x75e, a1: 14, a2: -91, memory: {0x76c: 377f}}
    run: hl.sh.upr zero, [a0, a1], ->a2
    expect: {a2: 0x76c, memory: {0x76c: 0000}}
  - name: SrcL is zero
    given: {a0: 0xb81bb316f6e4e53c, a1: 0x58a, a2: -91, memory: {0x58a: 1d7c}}
    run: hl.sh.upr a0, [zero, a1], ->a2
    expect: {a2: 0x58a, memory: {0x58a: 3ce5}}
  - name: SrcR is zero
    given: {a0: 0x6c70582aa6931da6, a1: 0x974, a2: -91, memory: {0x974: f559}}
    run: hl.sh.upr a0, [a1, zero], ->a2
    expect: {a2: 0x974, memory: {0x974: a61d}}
  - name: RegDst is zero
    given: {a0: 0xc2f483815c3d2ea3, a1: 0x719, a2: -5, memory: {0x714: 25b2}}
    run: hl.sh.upr a0, [a1, a2], ->zero
    expect: {memory: {0x714: a32e}}
  - name: RegDst discards
    given: {a0: 0x96b227a9f42a1577, a1: 0x7f8, a2: -10, memory: {0x7ee: 6dc0}}
    run: hl.sh.upr a0, [a1, a2], ->discard24
    expect: {memory: {0x7ee: 7715}}
