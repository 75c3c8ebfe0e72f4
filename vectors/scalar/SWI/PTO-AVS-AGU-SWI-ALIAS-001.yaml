id: PTO-AVS-AGU-SWI-ALIAS-001
summary: SWI takes its operands from any register or queue, even one that it writes
instruction: SWI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0xba5cbbf166df714e], u: [28, 29, 30, 0x824], memory: {0x7fc: fd0af839}}
    run: swi t#4, [u#4, -10]
    expect: {memory: {0x7fc: 4e71df66}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xac8], u: [28, 29, 30, 0x2578b0e2774770d6], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0xaa8: 573b90a2}}
    run: swi u#4, [t#4, -8]
    expect: {memory: {0xaa8: d6704777}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x8e4, memory: {0x8e0: 8d23ebdf}}
    run: swi x3, [x3, -1]
    expect: {memory: {0x8e0: e4080000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x4e0, memory: {0x4c4: 977173d4}}
    run: swi zero, [a0, -7]
    expect: {memory: {0x4c4: 00000000}}
  - name: SrcR is zero
    given: {a0: 0x134b63eeeb5ac677, memory: {0x824: b391a4f0}}
    run: swi a0, [zero, 0x209]
    expect: {memory: {0x824: 77c65aeb}}
