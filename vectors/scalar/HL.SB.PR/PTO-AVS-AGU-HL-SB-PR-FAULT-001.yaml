id: PTO-AVS-AGU-HL-SB-PR-FAULT-001
summary: HL.SB.PR leaves no effect when it faults
instruction: HL.SB.PR
origin: avs fill, with the model's results
run: hl.sb.pr a0, [a1, a2], ->a3
cases:
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a3: -91}
  cases:
  - name: past the end
    given: {a0: 0x38308b85cad1c536, a1: 0xffe, a2: 2, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.sb.pr a0, [a1, a2], ->t
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x2bcef031ed53d52d, a1: 0xbfa, a2: 6, ring: 2}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x1355a7a4f81f6518, a1: 0x400000645, a2: 11}
    expect: {fault: DataPage, address: 0x400000650}
  - name: the top of the address space
    given: {a0: 0xd1c585a8f45d71f6, a1: -1}
    expect: {fault: DataPage, address: 0xffffffffffffffff}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#2
    given: {t: [24], u: [28, 0x75d, 6, 31], memory: {0x763: ef}}
    run: hl.sb.pr t#2, [u#2, u#3], ->a0
  - name: SrcL finds no u#1
    given: {t: [0x6f70370a18e8c1f, 25, -13, 27], memory: {0x9cf: 51}}
    run: hl.sb.pr t#1, [u#1, t#3], ->a0
  - name: SrcR finds no t#1
    given: {u: [0x657f937603456f47, 0xa8e, 30, 31], memory: {0xa93: e1}}
    run: hl.sb.pr u#1, [u#2, t#1], ->a0
