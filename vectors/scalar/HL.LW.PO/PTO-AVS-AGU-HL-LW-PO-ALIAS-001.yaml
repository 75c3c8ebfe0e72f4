id: PTO-AVS-AGU-HL-LW-PO-ALIAS-001
summary: HL.LW.PO takes its operands from any register or queue, even one that it writes
instruction: HL.LW.PO
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0x544, 27], u: [28, -13, 30, 31], memory: {0x544: af2f3882}}
    run: hl.lw.po [t#3, u#2], ->u, t
    expect: {t: [0x537, 24, 25, 0x544], u: [0xffffffff82382faf, 28, -13, 30]}
  - name: U to T
    given: {t: [24, -8, 26, 27], u: [28, 29, 30, 0x850], memory: {0x850: 4f589c05}}
    run: hl.lw.po [u#4, t#2], ->t, u
    expect: {t: [0x59c584f, 24, -8, 26], u: [0x848, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 2, a1: -91, s0: 0x5a4, memory: {0x5a4: 41416df4}}
    run: hl.lw.po [s0, a0], ->s0, a1
    expect: {a1: 0x5a6, s0: 0xfffffffff46d4141}
  - name: RegDst1 is SrcR
    given: {a0: 0x638, a1: -91, s0: -9, memory: {0x638: dd1f7b5d}}
    run: hl.lw.po [a0, s0], ->a1, s0
    expect: {a1: 0x5d7b1fdd, s0: 0x62f}
  - name: RegDst1 is SrcL
    given: {a0: 15, a1: -91, s0: 0xa78, memory: {0xa78: 87157f9b}}
    run: hl.lw.po [s0, a0], ->a1, s0
    expect: {a1: 0xffffffff9b7f1587, s0: 0xa87}
  - name: one register in every source
    given: {a0: -91, a1: -91, s0: 0x580, memory: {0x580: 985db71e}}
    run: hl.lw.po [s0, s0], ->a0, a1
    expect: {a0: 0x1eb75d98, a1: 0xb00}
  - name: both results to one register
    given: {a0: 0x6e4, a1: -7, s0: -91, memory: {0x6e4: efc52522}}
    run: hl.lw.po [a0, a1], ->s0, s0
    expect: {s0: 0x6dd}
  - name: both results to one queue
    given: {a0: 0x968, a1: 15, memory: {0x968: cb173285}}
    run: hl.lw.po [a0, a1], ->t, t
    expect: {t: [0x977, 0xffffffff853217cb]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcR is zero
    given: {a0: 0x8fc, a1: -91, memory: {0x8fc: 0dc23615}}
    run: hl.lw.po [a0, zero], ->a1, a2
    expect: {a1: 0x1536c20d, a2: 0x8fc}
  - name: RegDst0 is zero
    given: {a0: 0x838, a1: 15, memory: {0x838: 891eb2c5}}
    run: hl.lw.po [a0, a1], ->zero, a2
    expect: {a2: 0x847}
  - name: RegDst1 discards
    given: {a0: 0xa48, a1: 8, memory: {0xa48: 1fcab87c}}
    run: hl.lw.po [a0, a1], ->a2, discard28
    expect: {a2: 0x7cb8ca1f}
