id: PTO-AVS-AGU-LHUI-U-FAULT-001
summary: LHUI.U leaves no effect when it faults
instruction: LHUI.U
origin: avs fill, with the model's results
run: lhui.u [a0, 0], ->a1
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a1: -91}
  cases:
  - name: off by 1
    given: {a0: 0xa80, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: lhui.u [a0, 11], ->t
    expect: {fault: DataAlignment, address: 0xa8b}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a1: -91}
  cases:
  - name: past the end
    given: {a0: 0x1008}
    run: lhui.u [a0, -8], ->a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xbf2, ring: 12}
    run: lhui.u [a0, 14], ->a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x10000000000007eb}
    run: lhui.u [a0, 5], ->a1
    expect: {fault: DataPage, address: 0x10000000000007f0}
  - name: the top of the address space
    given: {a0: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 29, 30, 31], memory: {0x7d4: 3d1e}}
    run: lhui.u [t#4, 9], ->a0
  - name: SrcL finds no u#4
    given: {t: [24, 25, 26, 27], u: [28, 29, 30], memory: {0x61c: ed88}}
    run: lhui.u [u#4, 14], ->a0
