id: PTO-AVS-AGU-HL-SD-UPR-ALIAS-001
summary: HL.SD.UPR takes its operands from any register or queue, even one that it writes
instruction: HL.SD.UPR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0xd0fcf6b46939ea10, 2], u: [28, 0x87e, 30, 31], memory: {0x880: f5ea4a7c7d32c59e}}
    run: hl.sd.upr t#3, [u#2, t#4], ->u
    expect: {u: [0x880, 28, 0x87e, 30], memory: {0x880: 10ea3969b4f6fcd0}}
  - name: U to T
    given: {t: [24, 25, 0x81f, 27], u: [0x584c239d939f8e45, 29, 30, 9], memory: {0x828: cb51f5d41a33dd45}}
    run: hl.sd.upr u#1, [t#3, u#4], ->t
    expect: {t: [0x828, 24, 25, 0x81f], memory: {0x828: 458e9f939d234c58}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x8db, a1: -3, s0: 0x688488ec7cfb356f, memory: {0x8d8: 41de7ab5c3bdedd2}}
    run: hl.sd.upr s0, [a0, a1], ->s0
    expect: {s0: 0x8d8, memory: {0x8d8: 6f35fb7cec888468}}
  - name: RegDst is SrcL
    given: {a0: 0x27066aa9e6fec15d, a1: 14, s0: 0x5c2, memory: {0x5d0: 59f73c31e786e282}}
    run: hl.sd.upr a0, [s0, a1], ->s0
    expect: {s0: 0x5d0, memory: {0x5d0: 5dc1fee6a96a0627}}
  - name: RegDst is SrcR
    given: {a0: 0x159f64bc407e3259, a1: 0x5ea, s0: 14, memory: {0x5f8: 4982c39940f28771}}
    run: hl.sd.upr a0, [a1, s0], ->s0
    expect: {s0: 0x5f8, memory: {0x5f8: 59327e40bc649f15}}
  - name: one register in every source
    given: {a0: -91, s0: 0x360, memory: {0x6c0: 0b377ff64770d3a2}}
    run: hl.sd.upr s0, [s0, s0], ->a0
    expect: {a0: 0x6c0, memory: {0x6c0: 6003000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x46a, a1: -10, a2: -91, memory: {0x460: e7cb1206e2f30bdb}}
    run: hl.sd.upr zero, [a0, a1], ->a2
    expect: {a2: 0x460, memory: {0x460: 0000000000000000}}
  - name: SrcL is zero
    given: {a0: 0xb3b949ca73165dae, a1: 0x5a0, a2: -91, memory: {0x5a0: 51f48c41575937c4}}
    run: hl.sd.upr a0, [zero, a1], ->a2
    expect: {a2: 0x5a0, memory: {0x5a0: ae5d1673ca49b9b3}}
  - name: SrcR is zero
    given: {a0: 0xb8737fb97a5daea6, a1: 0x9e8, a2: -91, memory: {0x9e8: 89193761d029a318}}
    run: hl.sd.upr a0, [a1, zero], ->a2
    expect: {a2: 0x9e8, memory: {0x9e8: a6ae5d7ab97f73b8}}
  - name: RegDst is zero
    given: {a0: 0x5410f1bcaf460f62, a1: 0x60b, a2: -3, memory: {0x608: 7f7825fcab62d0fe}}
    run: hl.sd.upr a0, [a1, a2], ->zero
    expect: {memory: {0x608: 620f46afbcf11054}}
  - name: RegDst discards
    given: {a0: 0x68e68c81d72164c6, a1: 0x79d, a2: -5, memory: {0x798: f7f34110768b3cd9}}
    run: hl.sd.upr a0, [a1, a2], ->discard26
    expect: {memory: {0x798: c66421d7818ce668}}
