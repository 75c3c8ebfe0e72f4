id: PTO-AVS-AGU-HL-LWUI-U-FAULT-001
summary: HL.LWUI.U leaves no effect when it faults
instruction: HL.LWUI.U
origin: avs fill, with the model's results
run: hl.lwui.u [a0, 0], ->a1
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a1: -91}
  cases:
  - name: off by 1
    given: {a0: 0x892, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lwui.u [a0, 3], ->t
    expect: {fault: DataAlignment, address: 0x895}
  - name: off by 2
    given: {a0: 0xa29}
    run: hl.lwui.u [a0, -7], ->a1
    expect: {fault: DataAlignment, address: 0xa22}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a1: -91}
  cases:
  - name: past the end
    given: {a0: 0xffa}
    run: hl.lwui.u [a0, 6], ->a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xbf1, ring: 2}
    run: hl.lwui.u [a0, 15], ->a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x400000000a7a}
    run: hl.lwui.u [a0, -10], ->a1
    expect: {fault: DataPage, address: 0x400000000a70}
  - name: the top of the address space
    given: {a0: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 29, 30, 31], memory: {0x64c: 37f41eb1}}
    run: hl.lwui.u [t#2, -11], ->a0
  - name: SrcL finds no u#2
    given: {t: [24, 25, 26, 27], u: [28], memory: {0x664: ff14e116}}
    run: hl.lwui.u [u#2, 14], ->a0
