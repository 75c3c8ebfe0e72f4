id: PTO-AVS-AGU-SHI-U-ALIAS-001
summary: SHI.U takes its operands from any register or queue, even one that it writes
instruction: SHI.U
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0xb19751a0b7a3b402], u: [28, 0x5d9, 30, 31], memory: {0x5e4: 75d0}}
    run: shi.u t#4, [u#2, 11]
    expect: {memory: {0x5e4: 02b4}}
  - name: full queues, U first
    given: {t: [0x661, 25, 26, 27], u: [28, 0x7f0b9daf50bdc31c, 30, 31], memory: {0x662: 1f29}}
    run: shi.u u#2, [t#1, 1]
    expect: {memory: {0x662: 1cc3}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0x9b5, memory: {0x9bc: c53f}}
    run: shi.u s0, [s0, 7]
    expect: {memory: {0x9bc: b509}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xa49, memory: {0xa3c: 7789}}
    run: shi.u zero, [a0, -13]
    expect: {memory: {0xa3c: 0000}}
  - name: SrcR is zero
    given: {a0: 0xd7ea71b8dae972ee, memory: {0x58c: bbd3}}
    run: shi.u a0, [zero, 0x58c]
    expect: {memory: {0x58c: ee72}}
