id: PTO-AVS-AGU-LH-ALIAS-001
summary: LH takes its operands from any register or queue, even one that it writes
instruction: LH
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0x552, 26, 27], u: [28, 29, 30, -14], memory: {0x544: eb2c}}
    run: lh [t#2, u#4], ->u
    expect: {u: [0x2ceb, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, -7, 27], u: [0x4f5, 29, 30, 31], memory: {0x4ee: 2dc2}}
    run: lh [u#1, t#3], ->t
    expect: {t: [0xffffffffffffc22d, 24, 25, -7]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 7, s0: 0x653, memory: {0x65a: 0fa1}}
    run: lh [s0, a0], ->s0
    expect: {s0: 0xffffffffffffa10f}
  - name: RegDst is SrcR
    given: {a0: 0x67b, s0: 15, memory: {0x68a: e9fb}}
    run: lh [a0, s0], ->s0
    expect: {s0: 0xfffffffffffffbe9}
  - name: one register in every source
    given: {a0: -91, s0: 0x338, memory: {0x670: 2323}}
    run: lh [s0, s0], ->a0
    expect: {a0: 0x2323}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x81a, a1: -91, memory: {0x81a: 6724}}
    run: lh [zero, a0], ->a1
    expect: {a1: 0x2467}
  - name: SrcR is zero
    given: {a0: 0x6fc, a1: -91, memory: {0x6fc: ad3c}}
    run: lh [a0, zero], ->a1
    expect: {a1: 0x3cad}
  - name: RegDst is zero
    given: {a0: 0x9e7, a1: -1, memory: {0x9e6: 7f42}}
    run: lh [a0, a1], ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0xa02, a1: -2, memory: {0xa00: 0bab}}
    run: lh [a0, a1], ->discard24
    expect: {}
