id: PTO-AVS-AGU-HL-LWIP-U-ALIAS-001
summary: HL.LWIP.U takes its operands from any register or queue, even one that it writes
instruction: HL.LWIP.U
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x581], u: [28, 29, 30, 31], memory: {0x584: 1f82a4265f8d3496}}
    run: hl.lwip.u [t#4, 3], ->u, t
    expect: {t: [0xffffffff96348d5f, 24, 25, 26], u: [0x26a4821f, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 0x5b5, 31], memory: {0x5c4: 99e80bb8f12727a2}}
    run: hl.lwip.u [u#3, 15], ->t, u
    expect: {t: [0xffffffffb80be899, 24, 25, 26], u: [0xffffffffa22727f1, 28, 29, 0x5b5]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, s0: 0x79d, memory: {0x7a8: 097ddff7a708cee8}}
    run: hl.lwip.u [s0, 11], ->s0, a0
    expect: {a0: 0xffffffffe8ce08a7, s0: 0xfffffffff7df7d09}
  - name: RegDst1 is SrcL
    given: {a0: -91, s0: 0x72a, memory: {0x720: a7b89df4bb62d89c}}
    run: hl.lwip.u [s0, -10], ->a0, s0
    expect: {a0: 0xfffffffff49db8a7, s0: 0xffffffff9cd862bb}
  - name: both results to one register
    given: {a0: 0x89b, s0: -91, memory: {0x898: 1fee7cefe12e6dad}}
    run: hl.lwip.u [a0, -3], ->s0, s0
    expect: {s0: 0xffffffffad6d2ee1}
  - name: both results to one queue
    given: {a0: 0x568, memory: {0x56c: d332e3e2b755d259}}
    run: hl.lwip.u [a0, 4], ->t, t
    expect: {t: [0x59d255b7, 0xffffffffe2e332d3]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0xa74: 4f4ba00e2fea3b60}}
    run: hl.lwip.u [zero, 0xa74], ->a0, a1
    expect: {a0: 0xea04b4f, a1: 0x603bea2f}
  - name: RegDst0 is zero
    given: {a0: 0x7e8, memory: {0x7f4: 417d81dc1beaa69b}}
    run: hl.lwip.u [a0, 12], ->zero, a1
    expect: {a1: 0xffffffff9ba6ea1b}
  - name: RegDst1 discards
    given: {a0: 0x51a, memory: {0x528: ab04afa3fdbe256f}}
    run: hl.lwip.u [a0, 14], ->a1, discard28
    expect: {a1: 0xffffffffa3af04ab}
