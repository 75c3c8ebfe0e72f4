id: PTO-AVS-AGU-HL-LWU-PR-FAULT-001
summary: HL.LWU.PR leaves no effect when it faults
instruction: HL.LWU.PR
origin: avs fill, with the model's results
run: hl.lwu.pr [a0, a1], ->a2, a3
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91, a3: -91}
  cases:
  - name: off by 1
    given: {a0: 0x809, a1: -12, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lwu.pr [a0, a1], ->t, u
    expect: {fault: DataAlignment, address: 0x7fd}
  - name: off by 2
    given: {a0: 0x4bf, a1: -5}
    expect: {fault: DataAlignment, address: 0x4ba}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91, a3: -91}
  cases:
  - name: past the end
    given: {a0: 0x1005, a1: -5}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xbf4, a1: 12, ring: 14}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x4000000000000888, a1: -8}
    expect: {fault: DataPage, address: 0x4000000000000880}
  - name: the top of the address space
    given: {a0: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, -10, 30, 31], memory: {0x9d8: 67617383}}
    run: hl.lwu.pr [t#1, u#2], ->a0, a1
  - name: SrcR finds no u#4
    given: {t: [0x442, 25, 26, 27], u: [28, 29, 30], memory: {0x448: 774307f6}}
    run: hl.lwu.pr [t#1, u#4], ->a0, a1
