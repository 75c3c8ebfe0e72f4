id: PTO-AVS-AGU-HL-LBU-PO-FAULT-001
summary: HL.LBU.PO leaves no effect when it faults
instruction: HL.LBU.PO
origin: avs fill, with the model's results
run: hl.lbu.po [a0, a1], ->a2, a3
cases:
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91, a3: -91}
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 10, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lbu.po [a0, a1], ->t, u
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 6, ring: 2}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x80000000aa0, a1: -12}
    expect: {fault: DataPage, address: 0x80000000aa0}
  - name: the top of the address space
    given: {a0: -1}
    expect: {fault: DataPage, address: 0xffffffffffffffff}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91, a1: -91}
  run: hl.lbu.po [t#1, u#2], ->a0, a1
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 11, 30, 31], memory: {0xa5e: cf}}
  - name: SrcR finds no u#2
    given: {t: [0x9d3, 25, 26, 27], u: [28], memory: {0x9d3: 2b}}
