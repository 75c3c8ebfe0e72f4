id: PTO-AVS-AGU-HL-SH-PR-ALIAS-001
summary: HL.SH.PR takes its operands from any register or queue, even one that it writes
instruction: HL.SH.PR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [11, 25, 26, 0x63f68a56ec3bec62], u: [28, 29, 0x810, 31], memory: {0x826: a5ff}}
    run: hl.sh.pr t#4, [u#3, t#1<<1], ->u
    expect: {u: [0x826, 28, 29, 0x810], memory: {0x826: 62ec}}
  - name: U to T
    given: {t: [24, 0x75a, 26, 27], u: [0xc5624adc265cc4bd, 29, 30, 6], memory: {0x766: 1990}}
    run: hl.sh.pr u#1, [t#2, u#4<<1], ->t
    expect: {t: [0x766, 24, 0x75a, 26], memory: {0x766: bdc4}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x982, a1: -11, s0: 0x309a6c16411d91d8, memory: {0x96c: 6533}}
    run: hl.sh.pr s0, [a0, a1<<1], ->s0
    expect: {s0: 0x96c, memory: {0x96c: d891}}
  - name: RegDst is SrcL
    given: {a0: 0x70e741936d2e5bad, a1: -13, s0: 0x5a2, memory: {0x588: 758f}}
    run: hl.sh.pr a0, [s0, a1<<1], ->s0
    expect: {s0: 0x588, memory: {0x588: ad5b}}
  - name: RegDst is SrcR
    given: {a0: 0x559fea874a21403d, a1: 0x654, s0: -10, memory: {0x640: 9326}}
    run: hl.sh.pr a0, [a1, s0<<1], ->s0
    expect: {s0: 0x640, memory: {0x640: 3d40}}
  - name: one register in every source
    given: {a0: -91, s0: 0x2c0, memory: {0x840: b6e5}}
    run: hl.sh.pr s0, [s0, s0<<1], ->a0
    expect: {a0: 0x840, memory: {0x840: c002}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x85e, a1: -11, a2: -91, memory: {0x848: 77d4}}
    run: hl.sh.pr zero, [a0, a1<<1], ->a2
    expect: {a2: 0x848, memory: {0x848: 0000}}
  - name: SrcL is zero
    given: {a0: 0x28dffb171dfdfc3c, a1: 0x53b, a2: -91, memory: {0xa76: 8d86}}
    run: hl.sh.pr a0, [zero, a1<<1], ->a2
    expect: {a2: 0xa76, memory: {0xa76: 3cfc}}
  - name: SrcR is zero
    given: {a0: 0x49f9f88798ac41c9, a1: 0xab8, a2: -91, memory: {0xab8: 3b86}}
    run: hl.sh.pr a0, [a1, zero<<1], ->a2
    expect: {a2: 0xab8, memory: {0xab8: c941}}
  - name: RegDst is zero
    given: {a0: 0x6d2ef477f0c505b5, a1: 0xacc, a2: -14, memory: {0xab0: d5e4}}
    run: hl.sh.pr a0, [a1, a2<<1], ->zero
    expect: {memory: {0xab0: b505}}
  - name: RegDst discards
    given: {a0: 0x83b5fde0150919fb, a1: 0xa74, a2: 6, memory: {0xa80: 03e2}}
    run: hl.sh.pr a0, [a1, a2<<1], ->discard28
    expect: {memory: {0xa80: fb19}}
