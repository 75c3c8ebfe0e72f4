id: PTO-AVS-AGU-HL-SWI-PR-FAULT-001
summary: HL.SWI.PR leaves no effect when it faults
instruction: HL.SWI.PR
origin: avs fill, with the model's results
run: hl.swi.pr a0, [a1, 0], ->a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x5b81ce7040b8846, a1: 0x695, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.swi.pr a0, [a1, -3], ->t
    expect: {fault: DataAlignment, address: 0x689}
  - name: off by 2
    given: {a0: 0x32edb7c3d61b96e6, a1: 0x89a}
    run: hl.swi.pr a0, [a1, 14], ->a2
    expect: {fault: DataAlignment, address: 0x8d2}
  - name: misaligned and out of reach
    given: {a0: 0xba708c81dd1a4a1c, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x50ebacfda1e0dcdf, a1: 0x1018}
    run: hl.swi.pr a0, [a1, -6], ->a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x14c551371b3069f6, a1: 0xc1c, ring: 11}
    run: hl.swi.pr a0, [a1, -7], ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0xd8fbfd3b9de5f10b, a1: 0x1000000680}
    run: hl.swi.pr a0, [a1, -12], ->a2
    expect: {fault: DataPage, address: 0x1000000650}
  - name: the top of the address space
    given: {a0: 0x85de19301a954a77, a1: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#4
    given: {t: [24, 25, 26], u: [28, 0x514, 30, 31], memory: {0x4e8: 652fdcad}}
    run: hl.swi.pr t#4, [u#2, -11], ->a0
  - name: SrcR finds no u#1
    given: {t: [0xc4f43f5a77abf5db, 25, 26, 27], memory: {0x934: f3b48669}}
    run: hl.swi.pr t#1, [u#1, 1], ->a0
