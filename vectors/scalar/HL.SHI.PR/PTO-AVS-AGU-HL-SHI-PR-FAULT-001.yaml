id: PTO-AVS-AGU-HL-SHI-PR-FAULT-001
summary: HL.SHI.PR leaves no effect when it faults
instruction: HL.SHI.PR
origin: avs fill, with the model's results
run: hl.shi.pr a0, [a1, 0], ->a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x4c60458776714a35, a1: 0x5db, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.shi.pr a0, [a1, -8], ->t
    expect: {fault: DataAlignment, address: 0x5cb}
  - name: misaligned and out of reach
    given: {a0: 0x8d731b1e1b1ddc0e, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x6f5a4c3ff2784cc, a1: 0xfe4}
    run: hl.shi.pr a0, [a1, 14], ->a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x1da47501f7d95688, a1: 0xbe6, ring: 12}
    run: hl.shi.pr a0, [a1, 13], ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x40a7870571e35d8a, a1: 0x8000000496}
    run: hl.shi.pr a0, [a1, 1], ->a2
    expect: {fault: DataPage, address: 0x8000000498}
  - name: the top of the address space
    given: {a0: 0x7c3f27eac633df38, a1: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#1
    given: {u: [28, 0x626, 30, 31], memory: {0x62e: 11d4}}
    run: hl.shi.pr t#1, [u#2, 4], ->a0
  - name: SrcR finds no u#1
    given: {t: [0xd9e7f63b2f31ea9c, 25, 26, 27], memory: {0x64a: 3306}}
    run: hl.shi.pr t#1, [u#1, -2], ->a0
