id: PTO-AVS-AGU-SWI-U-ALIAS-001
summary: SWI.U takes its operands from any register or queue, even one that it writes
instruction: SWI.U
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [0xdb21db69a983d247, 25, 26, 27], u: [28, 29, 0x508, 31], memory: {0x514: 1b8f0553}}
    run: swi.u t#1, [u#3, 12]
    expect: {memory: {0x514: 47d283a9}}
  - name: full queues, U first
    given: {t: [24, 0xaf0, 26, 27], u: [0x9fe12a2c42ced5fa, 29, 30, 31], memory: {0xaec: fb552cb1}}
    run: swi.u u#1, [t#2, -4]
    expect: {memory: {0xaec: fad5ce42}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0x5ba, memory: {0x5c0: b7b0e35b}}
    run: swi.u s0, [s0, 6]
    expect: {memory: {0x5c0: ba050000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x64e, memory: {0x644: 93ef9454}}
    run: swi.u zero, [a0, -10]
    expect: {memory: {0x644: 00000000}}
  - name: SrcR is zero
    given: {a0: 0x1cbd89180ecf4055, memory: {0x460: 1df81221}}
    run: swi.u a0, [zero, 0x460]
    expect: {memory: {0x460: 5540cf0e}}
