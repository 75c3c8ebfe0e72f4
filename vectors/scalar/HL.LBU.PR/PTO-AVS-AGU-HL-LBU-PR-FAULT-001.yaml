id: PTO-AVS-AGU-HL-LBU-PR-FAULT-001
summary: HL.LBU.PR leaves no effect when it faults
instruction: HL.LBU.PR
origin: avs fill, with the model's results
run: hl.lbu.pr [a0, a1], ->a2, a3
cases:
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91, a3: -91}
  cases:
  - name: past the end
    given: {a0: 0x1002, a1: -2, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lbu.pr [a0, a1], ->t, u
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc0c, a1: -12, ring: 4}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x20000000610, a1: -8}
    expect: {fault: DataPage, address: 0x20000000608}
  - name: the top of the address space
    given: {a0: -1}
    expect: {fault: DataPage, address: 0xffffffffffffffff}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 6, 30, 31], memory: {0x661: 8f}}
    run: hl.lbu.pr [t#3, u#2], ->a0, a1
  - name: SrcR finds no u#4
    given: {t: [0x5b6, 25, 26, 27], u: [28, 29, 30], memory: {0x5a8: b9}}
    run: hl.lbu.pr [t#1, u#4], ->a0, a1
