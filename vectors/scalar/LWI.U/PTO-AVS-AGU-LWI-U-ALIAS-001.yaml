id: PTO-AVS-AGU-LWI-U-ALIAS-001
summary: LWI.U takes its operands from any register or queue, even one that it writes
instruction: LWI.U
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0xa37, 26, 27], u: [28, 29, 30, 31], memory: {0xa44: f56f209c}}
    run: lwi.u [t#2, 13], ->u
    expect: {u: [0xffffffff9c206ff5, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [0x6d4, 29, 30, 31], memory: {0x6c8: edfcbf8d}}
    run: lwi.u [u#1, -12], ->t
    expect: {t: [0xffffffff8dbffced, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x780, memory: {0x774: 77518383}}
    run: lwi.u [s0, -12], ->s0
    expect: {s0: 0xffffffff83835177}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x61c: 85a9d646}}
    run: lwi.u [zero, 0x61c], ->a0
    expect: {a0: 0x46d6a985}
  - name: RegDst is zero
    given: {a0: 0x74a, memory: {0x740: 5d26f120}}
    run: lwi.u [a0, -10], ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0xa3e, memory: {0xa30: 57bdbca0}}
    run: lwi.u [a0, -14], ->discard24
    expect: {}
