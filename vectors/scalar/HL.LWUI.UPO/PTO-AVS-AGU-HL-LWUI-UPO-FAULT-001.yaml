id: PTO-AVS-AGU-HL-LWUI-UPO-FAULT-001
summary: HL.LWUI.UPO leaves no effect when it faults
instruction: HL.LWUI.UPO
origin: avs fill, with the model's results
given: {a1: -91}
run: hl.lwui.upo [a0, 2], ->a1, a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x609, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lwui.upo [a0, 10], ->t, u
    expect: {fault: DataAlignment, address: 0x609}
  - name: off by 2
    given: {a0: 0x7be}
    expect: {fault: DataAlignment, address: 0x7be}
  - name: misaligned and out of reach
    given: {a0: -1}
    run: hl.lwui.upo [a0, 0], ->a1, a2
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x1000}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, ring: 2}
    run: hl.lwui.upo [a0, 1], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x400000690}
    run: hl.lwui.upo [a0, 3], ->a1, a2
    expect: {fault: DataPage, address: 0x400000690}
  - name: the top of the address space
    given: {a0: -4}
    run: hl.lwui.upo [a0, 0], ->a1, a2
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 29, 30, 31], memory: {0x4fc: 71f502dd}}
    run: hl.lwui.upo [t#3, 13], ->a0, a1
  - name: SrcL finds no u#3
    given: {t: [24, 25, 26, 27], u: [28, 29], memory: {0x584: f9983f9f}}
    run: hl.lwui.upo [u#3, 14], ->a0, a1
