id: PTO-AVS-AGU-HL-SW-PR-ALIAS-001
summary: HL.SW.PR takes its operands from any register or queue, even one that it writes
instruction: HL.SW.PR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0x2ed5040d3b574410, -3], u: [28, 0x720, 30, 31], memory: {0x714: f3db5750}}
    run: hl.sw.pr t#3, [u#2, t#4<<2], ->u
    expect: {u: [0x714, 28, 0x720, 30], memory: {0x714: 1044573b}}
  - name: U to T
    given: {t: [24, 25, 26, 0x9d0], u: [0x9147eaaade763aa5, 29, 9, 31], memory: {0x9f4: 9f288d34}}
    run: hl.sw.pr u#1, [t#4, u#3<<2], ->t
    expect: {t: [0x9f4, 24, 25, 26], memory: {0x9f4: a53a76de}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x7b4, a1: -9, s0: 0x580a121d9d223821, memory: {0x790: 3761de8d}}
    run: hl.sw.pr s0, [a0, a1<<2], ->s0
    expect: {s0: 0x790, memory: {0x790: 2138229d}}
  - name: RegDst is SrcL
    given: {a0: 0xb0fd5db3d34ab7aa, a1: -15, s0: 0x6f8, memory: {0x6bc: 6d4e4db5}}
    run: hl.sw.pr a0, [s0, a1<<2], ->s0
    expect: {s0: 0x6bc, memory: {0x6bc: aab74ad3}}
  - name: RegDst is SrcR
    given: {a0: 0x82a083e2e93c8f94, a1: 0x9cc, s0: -11, memory: {0x9a0: 7d96bb72}}
    run: hl.sw.pr a0, [a1, s0<<2], ->s0
    expect: {s0: 0x9a0, memory: {0x9a0: 948f3ce9}}
  - name: one register in every source
    given: {a0: -91, s0: 0x198, memory: {0x7f8: 0ef9f0e7}}
    run: hl.sw.pr s0, [s0, s0<<2], ->a0
    expect: {a0: 0x7f8, memory: {0x7f8: 98010000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x8f4, a1: 15, a2: -91, memory: {0x930: 0b6b6a0d}}
    run: hl.sw.pr zero, [a0, a1<<2], ->a2
    expect: {a2: 0x930, memory: {0x930: 00000000}}
  - name: SrcL is zero
    given: {a0: 0xff8490bdf4a95185, a1: 0x2b3, a2: -91, memory: {0xacc: d1ebdabe}}
    run: hl.sw.pr a0, [zero, a1<<2], ->a2
    expect: {a2: 0xacc, memory: {0xacc: 8551a9f4}}
  - name: SrcR is zero
    given: {a0: 0x478497980ddec303, a1: 0x918, a2: -91, memory: {0x918: 3d56245f}}
    run: hl.sw.pr a0, [a1, zero<<2], ->a2
    expect: {a2: 0x918, memory: {0x918: 03c3de0d}}
  - name: RegDst is zero
    given: {a0: 0xeefd21d7769d644c, a1: 0x954, a2: -5, memory: {0x940: d913c606}}
    run: hl.sw.pr a0, [a1, a2<<2], ->zero
    expect: {memory: {0x940: 4c649d76}}
  - name: RegDst discards
    given: {a0: 0x96cb035fc47929d5, a1: 0x7a4, a2: -13, memory: {0x770: 43d9c6a4}}
    run: hl.sw.pr a0, [a1, a2<<2], ->discard28
    expect: {memory: {0x770: d52979c4}}
