id: PTO-AVS-AGU-HL-SW-UPR-ALIAS-001
summary: HL.SW.UPR takes its operands from any register or queue, even one that it writes
instruction: HL.SW.UPR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0xc3c9f36d5c8beb61, 25, 26, 6], u: [28, 29, 0x4ee, 31], memory: {0x4f4: 4962679f}}
    run: hl.sw.upr t#1, [u#3, t#4], ->u
    expect: {u: [0x4f4, 28, 29, 0x4ee], memory: {0x4f4: 61eb8b5c}}
  - name: U to T
    given: {t: [24, 25, 26, 0x9b7], u: [13, 0x342ce220f6072fbd, 30, 31], memory: {0x9c4: 2376906e}}
    run: hl.sw.upr u#2, [t#4, u#1], ->t
    expect: {t: [0x9c4, 24, 25, 26], memory: {0x9c4: bd2f07f6}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0xa78, a1: 12, s0: 0x7b0317ac55db9cbf, memory: {0xa84: 45427d24}}
    run: hl.sw.upr s0, [a0, a1], ->s0
    expect: {s0: 0xa84, memory: {0xa84: bf9cdb55}}
  - name: RegDst is SrcL
    given: {a0: 0x5c0791c7ea1e26de, a1: 6, s0: 0x836, memory: {0x83c: 0df63604}}
    run: hl.sw.upr a0, [s0, a1], ->s0
    expect: {s0: 0x83c, memory: {0x83c: de261eea}}
  - name: RegDst is SrcR
    given: {a0: 0xc50cab2a01ef3b3f, a1: 0x819, s0: 7, memory: {0x820: e541a139}}
    run: hl.sw.upr a0, [a1, s0], ->s0
    expect: {s0: 0x820, memory: {0x820: 3f3bef01}}
  - name: one register in every source
    given: {a0: -91, s0: 0x558, memory: {0xab0: 69e317a4}}
    run: hl.sw.upr s0, [s0, s0], ->a0
    expect: {a0: 0xab0, memory: {0xab0: 58050000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0xad9, a1: -5, a2: -91, memory: {0xad4: b79569f1}}
    run: hl.sw.upr zero, [a0, a1], ->a2
    expect: {a2: 0xad4, memory: {0xad4: 00000000}}
  - name: SrcL is zero
    given: {a0: 0x72c9902a2070595b, a1: 0x504, a2: -91, memory: {0x504: 7b096008}}
    run: hl.sw.upr a0, [zero, a1], ->a2
    expect: {a2: 0x504, memory: {0x504: 5b597020}}
  - name: SrcR is zero
    given: {a0: 0x1b29b414da7bb79c, a1: 0x6ec, a2: -91, memory: {0x6ec: 07341a85}}
    run: hl.sw.upr a0, [a1, zero], ->a2
    expect: {a2: 0x6ec, memory: {0x6ec: 9cb77bda}}
  - name: RegDst is zero
    given: {a0: 0x45a6ff7fcdd9c09e, a1: 0x7d7, a2: 13, memory: {0x7e4: 2d7bd8d6}}
    run: hl.sw.upr a0, [a1, a2], ->zero
    expect: {memory: {0x7e4: 9ec0d9cd}}
  - name: RegDst discards
    given: {a0: 0x4d7ecb48aa92bcc6, a1: 0x8f7, a2: -3, memory: {0x8f4: ad991591}}
    run: hl.sw.upr a0, [a1, a2], ->discard27
    expect: {memory: {0x8f4: c6bc92aa}}
