id: PTO-AVS-AGU-HL-SBP-FAULT-001
summary: HL.SBP leaves no effect when it faults
instruction: HL.SBP
origin: avs fill, with the model's results
run: hl.sbp a0, a1, [a2, a3]
cases:
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0xd7edd4fd47e57d6d, a1: 0xb73130bbc10a66a2, a2: 0xffd, a3: 2, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x8bfe05452a23d42f, a1: 0x78400e51f2d8a937, a2: 0xc0b, a3: -12, ring: 15}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x384c92c93990241c, a1: 0xf31f092df0ba3ce8, a2: 0x8000006a2, a3: -2}
    expect: {fault: DataPage, address: 0x8000006a0}
  - name: the top of the address space
    given: {a0: 0xf2532238efc7ef5d, a1: 0x9cf6c562e577cbce, a2: -1}
    expect: {fault: DataPage, address: 0xffffffffffffffff}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#1
    given: {u: [28, 0x798e67dc3cb616cd, 0x57f, 10], memory: {0x589: bb23}}
    run: hl.sbp t#1, u#2, [u#3, u#4]
  - name: SrcD1 finds no u#4
    given: {t: [0x6a3e82fed9f6e38b, 25, 0x603, -8], u: [28, 29, 30], memory: {0x5fb: bdff}}
    run: hl.sbp t#1, u#4, [t#3, t#4]
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [0x8c7c1471a074e979, 0x38dcb7710052e03d, 30, 7], memory: {0x7ca: 6de3}}
    run: hl.sbp u#1, u#2, [t#3, u#4]
  - name: SrcR finds no u#3
    given: {t: [0xc4899f9fb82ca13b, 0x2c22eaa4ef7f93c5, 0x48f, 27], u: [28, 29], memory: {0x489: d399}}
    run: hl.sbp t#1, t#2, [t#3, u#3]
