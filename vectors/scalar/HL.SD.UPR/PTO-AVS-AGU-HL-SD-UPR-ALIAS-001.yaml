id: PTO-AVS-AGU-HL-SD-UPR-ALIAS-001
summary: HL.SD.UPR takes its operands from any register or queue, even one that it writes
instruction: HL.SD.UPR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 2, 26, 0xd0fcf6b46939ea10], u: [28, 29, 30, 0x696], memory: {0x698: f5ea4a7c7d32c59e}}
    run: hl.sd.upr t#4, [u#4, t#2], ->u
    expect: {u: [0x698, 28, 29, 30], memory: {0x698: 10ea3969b4f6fcd0}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x81f], u: [9, 29, 30, 0x584c239d939f8e45], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x828: cb51f5d41a33dd45}}
    run: hl.sd.upr u#4, [t#4, u#1], ->t
    expect: {t: [0x828, 24, 25, 26], memory: {0x828: 458e9f939d234c58}}
  - name: U to U
    given: {u: [0x688488ec7cfb356f, 0x8db, -3], memory: {0x8d8: 41de7ab5c3bdedd2}}
    run: hl.sd.upr u#1, [u#2, u#3], ->u
    expect: {u: [0x8d8, 0x688488ec7cfb356f, 0x8db, -3], memory: {0x8d8: 6f35fb7cec888468}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x5c2, a1: 14, x3: 0x27066aa9e6fec15d, memory: {0x5d0: 59f73c31e786e282}}
    run: hl.sd.upr x3, [a0, a1], ->x3
    expect: {x3: 0x5d0, memory: {0x5d0: 5dc1fee6a96a0627}}
  - name: RegDst is SrcL
    given: {a0: 0x159f64bc407e3259, a1: 14, x3: 0x5ea, memory: {0x5f8: 4982c39940f28771}}
    run: hl.sd.upr a0, [x3, a1], ->x3
    expect: {x3: 0x5f8, memory: {0x5f8: 59327e40bc649f15}}
  - name: RegDst is SrcR
    given: {a0: 0x9f0bfcd23b086bc2, a1: 0x6bf, x3: 1, memory: {0x6c0: 094af7b5c4ce6045}}
    run: hl.sd.upr a0, [a1, x3], ->x3
    expect: {x3: 0x6c0, memory: {0x6c0: c26b083bd2fc0b9f}}
  - name: one register in every source
    given: {a0: -91, x3: 0x238, memory: {0x470: e2f30bdb9f79f738}}
    run: hl.sd.upr x3, [x3, x3], ->a0
    expect: {a0: 0x470, memory: {0x470: 3802000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x4d7, a1: 1, a2: -91, memory: {0x4d8: f31a64459adfe737}}
    run: hl.sd.upr zero, [a0, a1], ->a2
    expect: {a2: 0x4d8, memory: {0x4d8: 0000000000000000}}
  - name: SrcL is zero
    given: {a0: 0xcd3947f7b1c23ffb, a1: 0x720, a2: -91, memory: {0x720: 5b2d2e94696c571c}}
    run: hl.sd.upr a0, [zero, a1], ->a2
    expect: {a2: 0x720, memory: {0x720: fb3fc2b1f74739cd}}
  - name: SrcR is zero
    given: {a0: 0xfc4c36bae4e1920f, a1: 0x500, a2: -91, memory: {0x500: 45606fc69f97293d}}
    run: hl.sd.upr a0, [a1, zero], ->a2
    expect: {a2: 0x500, memory: {0x500: 0f92e1e4ba364cfc}}
  - name: RegDst is zero
    given: {a0: 0x68e68c81d72164c6, a1: 0x79d, a2: -5, memory: {0x798: f7f34110768b3cd9}}
    run: hl.sd.upr a0, [a1, a2], ->zero
    expect: {memory: {0x798: c66421d7818ce668}}
  - name: discard codes
    given: {a0: 0xcedd1a82f1b525f3, a1: 0x55c, a2: 4, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x560: 2d478443d1b9d199}}
    run: |
      hl.sd.upr a0, [a1, a2], ->discard28
      hl.sd.upr a0, [a1, a2], ->discard25
      hl.sd.upr a0, [a1, a2], ->discard26
      hl.sd.upr a0, [a1, a2], ->discard24
      hl.sd.upr a0, [a1, a2], ->discard29
      hl.sd.upr a0, [a1, a2], ->discard27
    expect: {memory: {0x560: f325b5f1821addce}}
