id: PTO-AVS-AGU-HL-LB-PO-FAULT-001
summary: HL.LB.PO leaves no effect when it faults
instruction: HL.LB.PO
origin: avs fill, with the model's results
run: hl.lb.po [a0, a1], ->a2, a3
cases:
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91, a3: -91}
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 12, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lb.po [a0, a1], ->t, u
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 2, ring: 3}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x400000000a80, a1: 11}
    expect: {fault: DataPage, address: 0x400000000a80}
  - name: the top of the address space
    given: {a0: -1}
    expect: {fault: DataPage, address: 0xffffffffffffffff}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 11, 30, 31], memory: {0x56f: dd}}
    run: hl.lb.po [t#3, u#2], ->a0, a1
  - name: SrcR finds no u#1
    given: {t: [0x585, 25, 26, 27], memory: {0x585: 99}}
    run: hl.lb.po [t#1, u#1], ->a0, a1
