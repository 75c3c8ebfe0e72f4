id: PTO-AVS-AGU-LBU-FAULT-001
summary: LBU leaves no effect when it faults
instruction: LBU
origin: avs fill, with the model's results
run: lbu [a0, a1], ->a2
cases:
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x1002, a1: -2, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: lbu [a0, a1], ->t
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc02, a1: -2, ring: 11}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x80000000007ea, a1: 14}
    expect: {fault: DataPage, address: 0x80000000007f8}
  - name: the top of the address space
    given: {a0: -1}
    expect: {fault: DataPage, address: 0xffffffffffffffff}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 11, 30, 31], memory: {0x873: d3}}
    run: lbu [t#3, u#2], ->a0
  - name: SrcR finds no u#1
    given: {t: [0x801, 25, 26, 27], memory: {0x7fd: b1}}
    run: lbu [t#1, u#1], ->a0
