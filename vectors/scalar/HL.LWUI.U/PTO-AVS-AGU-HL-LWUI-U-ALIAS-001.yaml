id: PTO-AVS-AGU-HL-LWUI-U-ALIAS-001
summary: HL.LWUI.U takes its operands from any register or queue, even one that it writes
instruction: HL.LWUI.U
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0x5e6, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x5e8: 77f5ddd5}}
    run: hl.lwui.u [t#1, 2], ->u
    expect: {u: [0xd5ddf577, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x628], memory: {0x620: 1183e5b1}}
    run: hl.lwui.u [u#4, -8], ->t
    expect: {t: [0xb1e58311, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x57f, memory: {0x580: e505e412}}
    run: hl.lwui.u [s0, 1], ->s0
    expect: {s0: 0x12e405e5}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0xa28: 351a0805}}
    run: hl.lwui.u [zero, 0xa28], ->a0
    expect: {a0: 0x5081a35}
  - name: RegDst is zero
    given: {a0: 0x813, memory: {0x804: 2b4a76ff}}
    run: hl.lwui.u [a0, -15], ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0xa9e, memory: {0xa90: 952facbd}}
    run: hl.lwui.u [a0, -14], ->discard29
    expect: {}
