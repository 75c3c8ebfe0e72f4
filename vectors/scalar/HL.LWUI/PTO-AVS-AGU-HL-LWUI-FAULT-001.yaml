id: PTO-AVS-AGU-HL-LWUI-FAULT-001
summary: HL.LWUI leaves no effect when it faults
instruction: HL.LWUI
origin: avs fill, with the model's results
run: hl.lwui [a0, 0], ->a1
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a1: -91}
  cases:
  - name: off by 1
    given: {a0: 0x789, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lwui [a0, 2], ->t
    expect: {fault: DataAlignment, address: 0x791}
  - name: off by 2
    given: {a0: 0x8a2}
    run: hl.lwui [a0, 14], ->a1
    expect: {fault: DataAlignment, address: 0x8da}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a1: -91}
  cases:
  - name: past the end
    given: {a0: 0x1004}
    run: hl.lwui [a0, -1], ->a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xbe0, ring: 14}
    run: hl.lwui [a0, 8], ->a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x400000000004e0}
    run: hl.lwui [a0, -2], ->a1
    expect: {fault: DataPage, address: 0x400000000004d8}
  - name: the top of the address space
    given: {a0: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 29, 30, 31], memory: {0x4d0: 998cd669}}
    run: hl.lwui [t#3, 5], ->a0
  - name: SrcL finds no u#2
    given: {t: [24, 25, 26, 27], u: [28], memory: {0x4c4: 6525b186}}
    run: hl.lwui [u#2, -14], ->a0
