id: PTO-AVS-SCALAR-SW-XOR-FORMS-001
summary: SW.XOR takes its operands from any register or queue, with any hints
instruction: SW.XOR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 0x63c, 27], u: [28, 0x656ff53e9e4e76d7, 30, 31], memory: {0x63c: 189bb371}}
    run: sw.xor [t#3], u#2
    expect: {memory: {0x63c: cfedfdef}}
  - name: full queues, U first
    given: {t: [0x2d59063d0f006637, 25, 26, 27], u: [28, 29, 30, 0x57c], memory: {0x57c: 7d39b33b}}
    run: sw.xor [u#4], t#1
    expect: {memory: {0x57c: 4a5fb334}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0x708, memory: {0x708: 3b7af365}}
    run: sw.xor.rl [s0], s0
    expect: {memory: {0x708: 337d}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0xaa0, memory: {0xaa0: 219df351}}
    run: sw.xor.rlf [a0], zero
    expect: {}
