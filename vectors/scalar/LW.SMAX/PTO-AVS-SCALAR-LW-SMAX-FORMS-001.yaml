id: PTO-AVS-SCALAR-LW-SMAX-FORMS-001
summary: LW.SMAX takes its operands from any register or queue, with any hints
instruction: LW.SMAX
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xa3c], u: [28, 0x770d8834, 30, 31], memory: {0xa3c: cc67c74e}}
    run: lw.smax [t#4], u#2, ->u
    expect: {u: [0x4ec767cc, 28, 0x770d8834, 30], memory: {0xa3c: 34880d77}}
  - name: U to T
    given: {t: [24, 0x751dbc8a, 26, 27], u: [0x940, 29, 30, 31], memory: {0x940: 7a10cc61}}
    run: lw.smax.rl [u#1], t#2, ->t
    expect: {t: [0x61cc107a, 24, 0x751dbc8a, 26], memory: {0x940: 8abc1d75}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x68081796, s0: 0xa6c, memory: {0xa6c: 7b963b4d}}
    run: lw.smax.aq [s0], a0, ->s0
    expect: {s0: 0x4d3b967b, memory: {0xa6c: 96170868}}
  - name: RegDst is SrcR
    given: {a0: 0x748, s0: 0x775accad, memory: {0x748: 2654b152}}
    run: lw.smax [a0], s0, ->s0
    expect: {s0: 0x52b15426, memory: {0x748: adcc5a77}}
  - name: one register in every source
    given: {a0: -91, s0: 0x5a4, memory: {0x5a4: 3b84b267}}
    run: lw.smax.rlf [s0], s0, ->a0
    expect: {a0: 0x67b2843b}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x56c, a1: -91, memory: {0x56c: 8a27bd5e}}
    run: lw.smax.aqrl [a0], zero, ->a1
    expect: {a1: 0x5ebd278a}
  - name: RegDst is zero
    given: {a0: 0x694, a1: 0x68f63781, memory: {0x694: fcb49a5b}}
    run: lw.smax.aq [a0], a1, ->zero
    expect: {memory: {0x694: 8137f668}}
  - name: RegDst discards
    given: {a0: 0x968, a1: 0x5b683918, memory: {0x968: e2917042}}
    run: lw.smax.aq [a0], a1, ->discard29
    expect: {memory: {0x968: 1839685b}}
