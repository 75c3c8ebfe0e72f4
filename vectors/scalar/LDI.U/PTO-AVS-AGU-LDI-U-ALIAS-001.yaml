id: PTO-AVS-AGU-LDI-U-ALIAS-001
summary: LDI.U takes its operands from any register or queue, even one that it writes
instruction: LDI.U
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0x8e1, 26, 27], u: [28, 29, 30, 31], memory: {0x8e8: 436b3d46beec3d94}}
    run: ldi.u [t#2, 7], ->u
    expect: {u: [0x943decbe463d6b43, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [0x6e3, 29, 30, 31], memory: {0x6d8: ebcefbd86e456a3d}}
    run: ldi.u [u#1, -11], ->t
    expect: {t: [0x3d6a456ed8fbceeb, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x53e, memory: {0x540: d51443baacdc5631}}
    run: ldi.u [s0, 2], ->s0
    expect: {s0: 0x3156dcacba4314d5}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x680: 17a97f053d53ddad}}
    run: ldi.u [zero, 0x680], ->a0
    expect: {a0: 0xaddd533d057fa917}
  - name: RegDst is zero
    given: {a0: 0x59c, memory: {0x5a8: cde8896c7a4bfa2d}}
    run: ldi.u [a0, 12], ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x8a1, memory: {0x8a8: 3f092ba7069432bc}}
    run: ldi.u [a0, 7], ->discard28
    expect: {}
