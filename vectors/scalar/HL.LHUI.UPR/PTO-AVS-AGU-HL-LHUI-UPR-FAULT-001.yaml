id: PTO-AVS-AGU-HL-LHUI-UPR-FAULT-001
summary: HL.LHUI.UPR leaves no effect when it faults
instruction: HL.LHUI.UPR
origin: avs fill, with the model's results
given: {a1: -91}
run: hl.lhui.upr [a0, 0], ->a1, a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x54e, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lhui.upr [a0, -1], ->t, u
    expect: {fault: DataAlignment, address: 0x54d}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0xfff}
    run: hl.lhui.upr [a0, 1], ->a1, a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xbf6, ring: 12}
    run: hl.lhui.upr [a0, 10], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x4000000000743}
    run: hl.lhui.upr [a0, -11], ->a1, a2
    expect: {fault: DataPage, address: 0x4000000000738}
  - name: the top of the address space
    given: {a0: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 29, 30, 31], memory: {0xa40: b57a}}
    run: hl.lhui.upr [t#1, 1], ->a0, a1
  - name: SrcL finds no u#2
    given: {t: [24, 25, 26, 27], u: [28], memory: {0x4d0: d3a1}}
    run: hl.lhui.upr [u#2, -15], ->a0, a1
