id: PTO-AVS-AGU-HL-SH-PO-ALIAS-001
summary: HL.SH.PO takes its operands from any register or queue, even one that it writes
instruction: HL.SH.PO
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0x3727698a53ce904e, 25, 7, 27], u: [28, 29, 30, 0x53e], memory: {0x53e: 1729}}
    run: hl.sh.po t#1, [u#4, t#3<<1], ->u
    expect: {u: [0x54c, 28, 29, 30], memory: {0x53e: 4e90}}
  - name: U to T
    given: {t: [24, 25, 26, 0x766], u: [28, 0x38b3019f3e9c7b62, 10, 31], memory: {0x766: 753e}}
    run: hl.sh.po u#2, [t#4, u#3<<1], ->t
    expect: {t: [0x77a, 24, 25, 26], memory: {0x766: 627b}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x9f8, a1: -6, s0: 0xbd3bbff6399c377d, memory: {0x9f8: 0770}}
    run: hl.sh.po s0, [a0, a1<<1], ->s0
    expect: {s0: 0x9ec, memory: {0x9f8: 7d37}}
  - name: RegDst is SrcL
    given: {a0: 0x55e0dec56695f6c0, a1: 2, s0: 0x75e, memory: {0x75e: 41f2}}
    run: hl.sh.po a0, [s0, a1<<1], ->s0
    expect: {s0: 0x762, memory: {0x75e: c0f6}}
  - name: RegDst is SrcR
    given: {a0: 0xa81d1948c57e181b, a1: 0x970, s0: 6, memory: {0x970: 2b9f}}
    run: hl.sh.po a0, [a1, s0<<1], ->s0
    expect: {s0: 0x97c, memory: {0x970: 1b18}}
  - name: one register in every source
    given: {a0: -91, s0: 0x8a0, memory: {0x8a0: 15ce}}
    run: hl.sh.po s0, [s0, s0<<1], ->a0
    expect: {a0: 0x19e0, memory: {0x8a0: a008}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x916, a1: -9, a2: -91, memory: {0x916: 4984}}
    run: hl.sh.po zero, [a0, a1<<1], ->a2
    expect: {a2: 0x904, memory: {0x916: 0000}}
  - name: SrcR is zero
    given: {a0: 0x673d539af157c9b3, a1: 0x55a, a2: -91, memory: {0x55a: 0b94}}
    run: hl.sh.po a0, [a1, zero<<1], ->a2
    expect: {a2: 0x55a, memory: {0x55a: b3c9}}
  - name: RegDst is zero
    given: {a0: 0x58f101eecbfe9092, a1: 0x7e6, a2: -8, memory: {0x7e6: a926}}
    run: hl.sh.po a0, [a1, a2<<1], ->zero
    expect: {memory: {0x7e6: 9290}}
  - name: RegDst discards
    given: {a0: 0x72daa7f26b151dc0, a1: 0x928, a2: -14, memory: {0x928: 1977}}
    run: hl.sh.po a0, [a1, a2<<1], ->discard27
    expect: {memory: {0x928: c01d}}
