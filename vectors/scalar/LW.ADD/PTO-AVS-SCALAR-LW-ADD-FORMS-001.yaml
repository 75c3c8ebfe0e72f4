id: PTO-AVS-SCALAR-LW-ADD-FORMS-001
summary: LW.ADD takes its operands from any register or queue, with any hints
instruction: LW.ADD
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0x638, 26, 27], u: [0xefdd56dae6e85b05, 29, 30, 31], memory: {0x638: c81518d2}}
    run: lw.add.aqrlf [t#2], u#1, ->u
    expect: {u: [0xffffffffd21815c8, 0xefdd56dae6e85b05, 29, 30], memory: {0x638: cd7000b9}}
  - name: U to T
    given: {t: [0xaefac97fa5577c4e, 25, 26, 27], u: [28, 29, 30, 0xad8], memory: {0xad8: c4f543bf}}
    run: lw.add [u#4], t#1, ->t
    expect: {t: [0xffffffffbf43f5c4, 0xaefac97fa5577c4e, 25, 26], memory: {0xad8: 12729b64}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x91232c79cdb0548b, s0: 0x514, memory: {0x514: e79ecc5c}}
    run: lw.add.rlf [s0], a0, ->s0
    expect: {s0: 0x5ccc9ee7, memory: {0x514: 72f37c2a}}
  - name: RegDst is SrcR
    given: {a0: 0x760, s0: 0x827ba51ce253b063, memory: {0x760: 782472f8}}
    run: lw.add.aq [a0], s0, ->s0
    expect: {s0: 0xfffffffff8722478, memory: {0x760: dbd4c5da}}
  - name: one register in every source
    given: {a0: -91, s0: 0xae8, memory: {0xae8: c9bd4ffe}}
    run: lw.add.aq [s0], s0, ->a0
    expect: {a0: 0xfffffffffe4fbdc9, memory: {0xae8: b1c8}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x550, a1: -91, memory: {0x550: 0e15df19}}
    run: lw.add.aq [a0], zero, ->a1
    expect: {a1: 0x19df150e}
  - name: RegDst is zero
    given: {a0: 0x500, a1: 0x28ab715b4800a0a8, memory: {0x500: cf0c1a7b}}
    run: lw.add.f [a0], a1, ->zero
    expect: {memory: {0x500: 77ad1ac3}}
  - name: RegDst discards
    given: {a0: 0x63c, a1: 0x1de6228c6502de7a, memory: {0x63c: 06f340b4}}
    run: lw.add.aq [a0], a1, ->discard28
    expect: {memory: {0x63c: 80d14319}}
