id: PTO-AVS-AGU-HL-LHUI-PR-FAULT-001
summary: HL.LHUI.PR leaves no effect when it faults
instruction: HL.LHUI.PR
origin: avs fill, with the model's results
given: {a1: -91}
run: hl.lhui.pr [a0, 0], ->a1, a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x681, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lhui.pr [a0, 11], ->t, u
    expect: {fault: DataAlignment, address: 0x697}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0xfe2}
    run: hl.lhui.pr [a0, 15], ->a1, a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xbf8, ring: 2}
    run: hl.lhui.pr [a0, 4], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x1000000a3c}
    run: hl.lhui.pr [a0, -2], ->a1, a2
    expect: {fault: DataPage, address: 0x1000000a38}
  - name: the top of the address space
    given: {a0: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 29, 30, 31], memory: {0x890: fbe0}}
    run: hl.lhui.pr [t#2, -10], ->a0, a1
  - name: SrcL finds no u#3
    given: {t: [24, 25, 26, 27], u: [28, 29], memory: {0x794: 3d6e}}
    run: hl.lhui.pr [u#3, 15], ->a0, a1
