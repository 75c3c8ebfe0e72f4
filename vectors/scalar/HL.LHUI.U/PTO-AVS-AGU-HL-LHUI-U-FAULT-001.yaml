id: PTO-AVS-AGU-HL-LHUI-U-FAULT-001
summary: HL.LHUI.U leaves no effect when it faults
instruction: HL.LHUI.U
origin: avs fill, with the model's results
run: hl.lhui.u [a0, 0], ->a1
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a1: -91}
  cases:
  - name: off by 1
    given: {a0: 0x6d8, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lhui.u [a0, 5], ->t
    expect: {fault: DataAlignment, address: 0x6dd}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a1: -91}
  cases:
  - name: past the end
    given: {a0: 0x100b}
    run: hl.lhui.u [a0, -11], ->a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xbff, ring: 13}
    run: hl.lhui.u [a0, 1], ->a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x400000000993}
    run: hl.lhui.u [a0, -3], ->a1
    expect: {fault: DataPage, address: 0x400000000990}
  - name: the top of the address space
    given: {a0: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 29, 30, 31], memory: {0x94a: 7bdd}}
    run: hl.lhui.u [t#2, -12], ->a0
  - name: SrcL finds no u#1
    given: {t: [24, 25, 26, 27], memory: {0xa56: 7f73}}
    run: hl.lhui.u [u#1, 4], ->a0
