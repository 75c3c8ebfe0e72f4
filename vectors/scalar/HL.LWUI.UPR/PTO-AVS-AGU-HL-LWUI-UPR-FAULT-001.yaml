id: PTO-AVS-AGU-HL-LWUI-UPR-FAULT-001
summary: HL.LWUI.UPR leaves no effect when it faults
instruction: HL.LWUI.UPR
origin: avs fill, with the model's results
given: {a1: -91}
run: hl.lwui.upr [a0, 0], ->a1, a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x766, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lwui.upr [a0, 15], ->t, u
    expect: {fault: DataAlignment, address: 0x775}
  - name: off by 2
    given: {a0: 0x6e2}
    run: hl.lwui.upr [a0, -4], ->a1, a2
    expect: {fault: DataAlignment, address: 0x6de}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x100b}
    run: hl.lwui.upr [a0, -11], ->a1, a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xbf8, ring: 9}
    run: hl.lwui.upr [a0, 8], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x20000000000050a}
    run: hl.lwui.upr [a0, -10], ->a1, a2
    expect: {fault: DataPage, address: 0x200000000000500}
  - name: the top of the address space
    given: {a0: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 29, 30, 31], memory: {0x8b0: 7775e14a}}
    run: hl.lwui.upr [t#1, 6], ->a0, a1
  - name: SrcL finds no u#2
    given: {t: [24, 25, 26, 27], u: [28], memory: {0x5c0: 2dd4301a}}
    run: hl.lwui.upr [u#2, -5], ->a0, a1
