id: PTO-AVS-AGU-HL-SDI-U-ALIAS-001
summary: HL.SDI.U takes its operands from any register or queue, even one that it writes
instruction: HL.SDI.U
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 0x84699a67c5386d74, 27], u: [0x5eb, 29, 30, 31], memory: {0x5e8: 1594358ce15446e8}}
    run: hl.sdi.u t#3, [u#1, -3]
    expect: {memory: {0x5e8: 746d38c5679a6984}}
  - name: full queues, U first
    given: {t: [24, 25, 26, 0x8e1], u: [28, 29, 0x69ec5ca62ffc3592, 31], memory: {0x8d8: 7784ea4b78db90b7}}
    run: hl.sdi.u u#3, [t#4, -9]
    expect: {memory: {0x8d8: 9235fc2fa65cec69}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0xaa8, memory: {0xaa0: ab29417e169c2609}}
    run: hl.sdi.u s0, [s0, -8]
    expect: {memory: {0xaa0: a80a000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x7a1, memory: {0x7a8: 734b92e6d14ea816}}
    run: hl.sdi.u zero, [a0, 7]
    expect: {memory: {0x7a8: 0000000000000000}}
  - name: SrcR is zero
    given: {a0: 0x149176785720ef7e, memory: {0x868: d7c8f85949fbcd15}}
    run: hl.sdi.u a0, [zero, 0x868]
    expect: {memory: {0x868: 7eef205778769114}}
