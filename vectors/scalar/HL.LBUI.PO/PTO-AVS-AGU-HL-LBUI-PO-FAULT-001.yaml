id: PTO-AVS-AGU-HL-LBUI-PO-FAULT-001
summary: HL.LBUI.PO leaves no effect when it faults
instruction: HL.LBUI.PO
origin: avs fill, with the model's results
given: {a1: -91}
cases:
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x1000, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lbui.po [a0, 1], ->t, u
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, ring: 2}
    run: hl.lbui.po [a0, -9], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x400000008f0}
    run: hl.lbui.po [a0, 15], ->a1, a2
    expect: {fault: DataPage, address: 0x400000008f0}
  - name: the top of the address space
    given: {a0: -1}
    run: hl.lbui.po [a0, 0], ->a1, a2
    expect: {fault: DataPage, address: 0xffffffffffffffff}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 29, 30, 31], memory: {0x5e5: 8b}}
    run: hl.lbui.po [t#3, -15], ->a0, a1
  - name: SrcL finds no u#3
    given: {t: [24, 25, 26, 27], u: [28, 29], memory: {0x527: 2d}}
    run: hl.lbui.po [u#3, -6], ->a0, a1
