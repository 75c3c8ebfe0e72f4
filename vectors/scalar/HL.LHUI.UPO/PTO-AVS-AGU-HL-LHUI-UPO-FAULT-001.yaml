id: PTO-AVS-AGU-HL-LHUI-UPO-FAULT-001
summary: HL.LHUI.UPO leaves no effect when it faults
instruction: HL.LHUI.UPO
origin: avs fill, with the model's results
given: {a1: -91}
run: hl.lhui.upo [a0, 0], ->a1, a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x47b, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lhui.upo [a0, -10], ->t, u
    expect: {fault: DataAlignment, address: 0x47b}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x1000}
    run: hl.lhui.upo [a0, -7], ->a1, a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, ring: 2}
    run: hl.lhui.upo [a0, -9], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x8000000007e0}
    run: hl.lhui.upo [a0, -14], ->a1, a2
    expect: {fault: DataPage, address: 0x8000000007e0}
  - name: the top of the address space
    given: {a0: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 29, 30, 31], memory: {0x574: 2367}}
    run: hl.lhui.upo [t#1, -7], ->a0, a1
  - name: SrcL finds no u#4
    given: {t: [24, 25, 26, 27], u: [28, 29, 30], memory: {0x912: 31f0}}
    run: hl.lhui.upo [u#4, 8], ->a0, a1
