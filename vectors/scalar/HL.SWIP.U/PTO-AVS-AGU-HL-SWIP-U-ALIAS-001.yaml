id: PTO-AVS-AGU-HL-SWIP-U-ALIAS-001
summary: HL.SWIP.U takes its operands from any register or queue, even one that it writes
instruction: HL.SWIP.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 0x9c9, 26, 0x9a8a965b83aa887c], u: [28, 29, 30, 0x3b7f246afb9fdabc], memory: {0x9d0: 5ba60ae207394bfe}}
    run: hl.swip.u t#4, u#4, [t#2, 7]
    expect: {memory: {0x9d0: 7c88aa83bcda9ffb}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x16bd933a6bc355f8], u: [0x60e, 29, 30, 0x97d20b2145da6085], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x618: 1dcd2c076d72c2ec}}
    run: hl.swip.u u#4, t#4, [u#1, 10]
    expect: {memory: {0x618: 8560da45f855c36b}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x5af, memory: {0x5b8: dbd3fb5ab1bea8c5}}
    run: hl.swip.u x3, x3, [x3, 9]
    expect: {memory: {0x5b8: af050000af050000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x9823bea109375efd, a1: 0x804, memory: {0x7f8: 9bbcf4086947db21}}
    run: hl.swip.u zero, a0, [a1, -12]
    expect: {memory: {0x7f8: 00000000fd5e3709}}
  - name: SrcD1 is zero
    given: {a0: 0xdbd41bcbddc7fee3, a1: 0x7a1, memory: {0x7a4: 8d0ac88cff496ca8}}
    run: hl.swip.u a0, zero, [a1, 3]
    expect: {memory: {0x7a4: e3fec7dd00000000}}
  - name: SrcR is zero
    given: {a0: 0xf8d7be6ff83bec2e, a1: 0x7d4ff442dbda0f8c, memory: {0xa08: 056a4372bfbcefdf}}
    run: hl.swip.u a0, a1, [zero, 0xa08]
    expect: {memory: {0xa08: 2eec3bf88c0fdadb}}
