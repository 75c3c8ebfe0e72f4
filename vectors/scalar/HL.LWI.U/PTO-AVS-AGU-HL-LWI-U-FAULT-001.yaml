id: PTO-AVS-AGU-HL-LWI-U-FAULT-001
summary: HL.LWI.U leaves no effect when it faults
instruction: HL.LWI.U
origin: avs fill, with the model's results
run: hl.lwi.u [a0, 0], ->a1
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a1: -91}
  cases:
  - name: off by 1
    given: {a0: 0x9b7, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lwi.u [a0, 10], ->t
    expect: {fault: DataAlignment, address: 0x9c1}
  - name: off by 2
    given: {a0: 0xa8c}
    run: hl.lwi.u [a0, -2], ->a1
    expect: {fault: DataAlignment, address: 0xa8a}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a1: -91}
  cases:
  - name: past the end
    given: {a0: 0xffe}
    run: hl.lwi.u [a0, 2], ->a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xbfa, ring: 2}
    run: hl.lwi.u [a0, 6], ->a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x4000000000577}
    run: hl.lwi.u [a0, 9], ->a1
    expect: {fault: DataPage, address: 0x4000000000580}
  - name: the top of the address space
    given: {a0: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 29, 30, 31], memory: {0x8b8: 01ee1ff6}}
    run: hl.lwi.u [t#1, -6], ->a0
  - name: SrcL finds no u#2
    given: {t: [24, 25, 26, 27], u: [28], memory: {0x47c: 6577ed60}}
    run: hl.lwi.u [u#2, -1], ->a0
