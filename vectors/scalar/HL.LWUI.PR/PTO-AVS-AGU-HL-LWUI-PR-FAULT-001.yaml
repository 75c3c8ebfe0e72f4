id: PTO-AVS-AGU-HL-LWUI-PR-FAULT-001
summary: HL.LWUI.PR leaves no effect when it faults
instruction: HL.LWUI.PR
origin: avs fill, with the model's results
given: {a1: -91}
run: hl.lwui.pr [a0, 0], ->a1, a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x491, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lwui.pr [a0, 5], ->t, u
    expect: {fault: DataAlignment, address: 0x4a5}
  - name: off by 2
    given: {a0: 0x9c2}
    run: hl.lwui.pr [a0, 8], ->a1, a2
    expect: {fault: DataAlignment, address: 0x9e2}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0xfe8}
    run: hl.lwui.pr [a0, 6], ->a1, a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xbc8, ring: 4}
    run: hl.lwui.pr [a0, 14], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x10000000908}
    run: hl.lwui.pr [a0, -2], ->a1, a2
    expect: {fault: DataPage, address: 0x10000000900}
  - name: the top of the address space
    given: {a0: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 29, 30, 31], memory: {0x69c: 73915ad1}}
    run: hl.lwui.pr [t#1, 15], ->a0, a1
  - name: SrcL finds no u#3
    given: {t: [24, 25, 26, 27], u: [28, 29], memory: {0x9e8: 55c96935}}
    run: hl.lwui.pr [u#3, 15], ->a0, a1
