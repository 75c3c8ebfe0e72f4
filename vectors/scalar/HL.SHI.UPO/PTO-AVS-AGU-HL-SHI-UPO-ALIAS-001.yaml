id: PTO-AVS-AGU-HL-SHI-UPO-ALIAS-001
summary: HL.SHI.UPO takes its operands from any register or queue, even one that it writes
instruction: HL.SHI.UPO
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0x4dd1ef2b916454bb, 25, 26, 27], u: [28, 29, 30, 0x80c], memory: {0x80c: 3dec}}
    run: hl.shi.upo t#1, [u#4, -4], ->u
    expect: {u: [0x808, 28, 29, 30], memory: {0x80c: bb54}}
  - name: U to T
    given: {t: [24, 25, 26, 0x77a], u: [28, 29, 0x228272c8ea427502, 31], memory: {0x77a: e51c}}
    run: hl.shi.upo u#3, [t#4, -7], ->t
    expect: {t: [0x773, 24, 25, 26], memory: {0x77a: 0275}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x67c, s0: 0x69b3ff896d23046d, memory: {0x67c: 87f0}}
    run: hl.shi.upo s0, [a0, -8], ->s0
    expect: {s0: 0x674, memory: {0x67c: 6d04}}
  - name: RegDst is SrcR
    given: {a0: 0x25605b9cfa5acf34, s0: 0x7b4, memory: {0x7b4: 9be5}}
    run: hl.shi.upo a0, [s0, 13], ->s0
    expect: {s0: 0x7c1, memory: {0x7b4: 34cf}}
  - name: one register in every source
    given: {a0: -91, s0: 0x6f8, memory: {0x6f8: 2b94}}
    run: hl.shi.upo s0, [s0, 3], ->a0
    expect: {a0: 0x6fb, memory: {0x6f8: f806}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x592, a1: -91, memory: {0x592: b544}}
    run: hl.shi.upo zero, [a0, 12], ->a1
    expect: {a1: 0x59e, memory: {0x592: 0000}}
  - name: RegDst is zero
    given: {a0: 0x223afab60a5fc218, a1: 0x622, memory: {0x622: dd98}}
    run: hl.shi.upo a0, [a1, 7], ->zero
    expect: {memory: {0x622: 18c2}}
  - name: RegDst discards
    given: {a0: 0x36c52777eaf3e53c, a1: 0xa02, memory: {0xa02: 4d2c}}
    run: hl.shi.upo a0, [a1, 5], ->discard27
    expect: {memory: {0xa02: 3ce5}}
