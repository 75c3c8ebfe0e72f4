id: PTO-AVS-AGU-HL-LW-PO-FAULT-001
summary: HL.LW.PO leaves no effect when it faults
instruction: HL.LW.PO
origin: avs fill, with the model's results
run: hl.lw.po [a0, a1], ->a2, a3
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91, a3: -91}
  cases:
  - name: off by 1
    given: {a0: 0x49d, a1: 8, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lw.po [a0, a1], ->t, u
    expect: {fault: DataAlignment, address: 0x49d}
  - name: off by 2
    given: {a0: 0x7de, a1: 12}
    expect: {fault: DataAlignment, address: 0x7de}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91, a3: -91}
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 2}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: -6, ring: 2}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x8000000000007e0, a1: 10}
    expect: {fault: DataPage, address: 0x8000000000007e0}
  - name: the top of the address space
    given: {a0: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, -15, 30, 31], memory: {0x8cc: 89925a8d}}
    run: hl.lw.po [t#4, u#2], ->a0, a1
  - name: SrcR finds no u#4
    given: {t: [0xa74, 25, 26, 27], u: [28, 29, 30], memory: {0xa74: ffab9509}}
    run: hl.lw.po [t#1, u#4], ->a0, a1
