id: PTO-AVS-SCALAR-SD-UMIN-FORMS-001
summary: SD.UMIN takes its operands from any register or queue, with any hints
instruction: SD.UMIN
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x930], u: [28, 29, 30, 0x6096b8cfce35f54a], memory: {0x930: ff2546c13a18b76b}}
    run: sd.umin.rl [t#4], u#4
    expect: {memory: {0x930: 4af535cecfb89660}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x6cf337cc9ba64102], u: [28, 29, 30, 0x9a0], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x9a0: 292179fdce53806e}}
    run: sd.umin [u#4], t#4
    expect: {memory: {0x9a0: 0241a69bcc37f36c}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x848, memory: {0x848: a4ba33d1bdad046e}}
    run: sd.umin [x3], x3
    expect: {memory: {0x848: 4808000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x8d0, memory: {0x8d0: e01173dd80649679}}
    run: sd.umin.rl [a0], zero
    expect: {memory: {0x8d0: 0000000000000000}}
