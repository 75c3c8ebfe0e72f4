id: PTO-AVS-AGU-HL-LH-PO-FAULT-001
summary: HL.LH.PO leaves no effect when it faults
instruction: HL.LH.PO
origin: avs fill, with the model's results
run: hl.lh.po [a0, a1], ->a2, a3
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91, a3: -91}
  cases:
  - name: off by 1
    given: {a0: 0x925, a1: 15, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lh.po [a0, a1], ->t, u
    expect: {fault: DataAlignment, address: 0x925}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91, a3: -91}
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 8}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: -1, ring: 15}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x800000006a8, a1: 2}
    expect: {fault: DataPage, address: 0x800000006a8}
  - name: the top of the address space
    given: {a0: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 5, 30, 31], memory: {0x92a: 9b4f}}
    run: hl.lh.po [t#3, u#2], ->a0, a1
  - name: SrcR finds no u#2
    given: {t: [0x7d6, 25, 26, 27], u: [28], memory: {0x7d6: 058e}}
    run: hl.lh.po [t#1, u#2], ->a0, a1
