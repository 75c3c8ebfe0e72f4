id: PTO-AVS-AGU-HL-LHU-PR-FAULT-001
summary: HL.LHU.PR leaves no effect when it faults
instruction: HL.LHU.PR
origin: avs fill, with the model's results
run: hl.lhu.pr [a0, a1], ->a2, a3
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91, a3: -91}
  cases:
  - name: off by 1
    given: {a0: 0x6d7, a1: 8, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lhu.pr [a0, a1], ->t, u
    expect: {fault: DataAlignment, address: 0x6df}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91, a3: -91}
  cases:
  - name: past the end
    given: {a0: 0xff4, a1: 12}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xbf3, a1: 13, ring: 2}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x20000000000489, a1: 15}
    expect: {fault: DataPage, address: 0x20000000000498}
  - name: the top of the address space
    given: {a0: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 12, 30, 31], memory: {0x98a: 97a8}}
    run: hl.lhu.pr [t#3, u#2], ->a0, a1
  - name: SrcR finds no u#3
    given: {t: [0x660, 25, 26, 27], u: [28, 29], memory: {0x65c: 571e}}
    run: hl.lhu.pr [t#1, u#3], ->a0, a1
