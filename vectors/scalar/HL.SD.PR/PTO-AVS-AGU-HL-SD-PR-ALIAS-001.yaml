id: PTO-AVS-AGU-HL-SD-PR-ALIAS-001
summary: HL.SD.PR takes its operands from any register or queue, even one that it writes
instruction: HL.SD.PR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, -12, 26, 0x4ddc4156bdc8cf65], u: [28, 29, 0x770, 31], memory: {0x710: 9d265f0b425708e1}}
    run: hl.sd.pr t#4, [u#3, t#2<<3], ->u
    expect: {u: [0x710, 28, 29, 0x770], memory: {0x710: 65cfc8bd5641dc4d}}
  - name: U to T
    given: {t: [24, 0x948, 26, 27], u: [11, 29, 30, 0x83928b9b42811f08], memory: {0x9a0: 0b6d017f9026408c}}
    run: hl.sd.pr u#4, [t#2, u#1<<3], ->t
    expect: {t: [0x9a0, 24, 0x948, 26], memory: {0x9a0: 081f81429b8b9283}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x5c0, a1: -13, s0: 0x97f80e8417768936, memory: {0x558: b9403a75ab61191d}}
    run: hl.sd.pr s0, [a0, a1<<3], ->s0
    expect: {s0: 0x558, memory: {0x558: 36897617840ef897}}
  - name: RegDst is SrcL
    given: {a0: 0x4fd731f282e8828d, a1: -11, s0: 0x948, memory: {0x8f0: 4bc3486299714bd3}}
    run: hl.sd.pr a0, [s0, a1<<3], ->s0
    expect: {s0: 0x8f0, memory: {0x8f0: 8d82e882f231d74f}}
  - name: RegDst is SrcR
    given: {a0: 0x6d6b6c28a8c3cb49, a1: 0x900, s0: -4, memory: {0x8e0: 0d13cd896a7acac4}}
    run: hl.sd.pr a0, [a1, s0<<3], ->s0
    expect: {s0: 0x8e0, memory: {0x8e0: 49cbc3a8286c6b6d}}
  - name: one register in every source
    given: {a0: -91, s0: 0xe8, memory: {0x828: bf8a13ce57f3f1fe}}
    run: hl.sd.pr s0, [s0, s0<<3], ->a0
    expect: {a0: 0x828, memory: {0x828: e800000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x5e8, a1: -11, a2: -91, memory: {0x590: 97c83e720e7669e6}}
    run: hl.sd.pr zero, [a0, a1<<3], ->a2
    expect: {a2: 0x590, memory: {0x590: 0000000000000000}}
  - name: SrcL is zero
    given: {a0: 0x420f16c7477bbe74, a1: 0xaf, a2: -91, memory: {0x578: c90d1e3ad5ab359f}}
    run: hl.sd.pr a0, [zero, a1<<3], ->a2
    expect: {a2: 0x578, memory: {0x578: 74be7b47c7160f42}}
  - name: SrcR is zero
    given: {a0: 0xae3fa72c44eeafb7, a1: 0x8e8, a2: -91, memory: {0x8e8: 1518436571c7a4a2}}
    run: hl.sd.pr a0, [a1, zero<<3], ->a2
    expect: {a2: 0x8e8, memory: {0x8e8: b7afee442ca73fae}}
  - name: RegDst is zero
    given: {a0: 0x4462f01e32ee58fc, a1: 0x928, a2: 12, memory: {0x988: 97d93e0c5519c159}}
    run: hl.sd.pr a0, [a1, a2<<3], ->zero
    expect: {memory: {0x988: fc58ee321ef06244}}
  - name: RegDst discards
    given: {a0: 0x8c28b75c1af10b8e, a1: 0x9d0, a2: 4, memory: {0x9f0: 4b00e15bc9d6adb7}}
    run: hl.sd.pr a0, [a1, a2<<3], ->discard26
    expect: {memory: {0x9f0: 8e0bf11a5cb7288c}}
