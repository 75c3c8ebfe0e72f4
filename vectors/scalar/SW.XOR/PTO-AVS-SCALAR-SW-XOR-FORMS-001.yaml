id: PTO-AVS-SCALAR-SW-XOR-FORMS-001
summary: SW.XOR takes its operands from any register or queue, with any hints
instruction: SW.XOR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x63c], u: [28, 29, 30, 0x656ff53e9e4e76d7], memory: {0x63c: 189bb371}}
    run: sw.xor [t#4], u#4
    expect: {memory: {0x63c: cfedfdef}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x2d59063d0f006637], u: [28, 29, 30, 0x57c], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x57c: 7d39b33b}}
    run: sw.xor [u#4], t#4
    expect: {memory: {0x57c: 4a5fb334}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x708, memory: {0x708: 3b7af365}}
    run: sw.xor.rl [x3], x3
    expect: {memory: {0x708: 337d}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0xaa0, memory: {0xaa0: 219df351}}
    run: sw.xor.rlf [a0], zero
    expect: {}
