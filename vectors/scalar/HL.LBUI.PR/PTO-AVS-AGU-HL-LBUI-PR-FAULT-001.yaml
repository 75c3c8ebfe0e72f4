id: PTO-AVS-AGU-HL-LBUI-PR-FAULT-001
summary: HL.LBUI.PR leaves no effect when it faults
instruction: HL.LBUI.PR
origin: avs fill, with the model's results
given: {a1: -91}
cases:
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0xffc, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lbui.pr [a0, 4], ->t, u
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xbf7, ring: 8}
    run: hl.lbui.pr [a0, 9], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x80000006c9}
    run: hl.lbui.pr [a0, 7], ->a1, a2
    expect: {fault: DataPage, address: 0x80000006d0}
  - name: the top of the address space
    given: {a0: -1}
    run: hl.lbui.pr [a0, 0], ->a1, a2
    expect: {fault: DataPage, address: 0xffffffffffffffff}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 29, 30, 31], memory: {0x976: 87}}
    run: hl.lbui.pr [t#1, 8], ->a0, a1
  - name: SrcL finds no u#3
    given: {t: [24, 25, 26, 27], u: [28, 29], memory: {0x96d: 77}}
    run: hl.lbui.pr [u#3, -12], ->a0, a1
