id: PTO-AVS-AGU-LHU-FAULT-001
summary: LHU leaves no effect when it faults
instruction: LHU
origin: avs fill, with the model's results
run: lhu [a0, a1], ->a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x45d, a1: -12, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: lhu [a0, a1], ->t
    expect: {fault: DataAlignment, address: 0x451}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0xff9, a1: 7}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc07, a1: -7, ring: 2}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x400000004e1, a1: -9}
    expect: {fault: DataPage, address: 0x400000004d8}
  - name: the top of the address space
    given: {a0: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, -8, 30, 31], memory: {0x71c: 4b59}}
    run: lhu [t#2, u#2], ->a0
  - name: SrcR finds no u#3
    given: {t: [0x6db, 25, 26, 27], u: [28, 29], memory: {0x6d0: 0d74}}
    run: lhu [t#1, u#3], ->a0
