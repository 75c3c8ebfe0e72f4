id: PTO-AVS-AGU-HL-SWI-UPR-FAULT-001
summary: HL.SWI.UPR leaves no effect when it faults
instruction: HL.SWI.UPR
origin: avs fill, with the model's results
run: hl.swi.upr a0, [a1, 0], ->a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x140d6d8936d5238c, a1: 0x927, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.swi.upr a0, [a1, 14], ->t
    expect: {fault: DataAlignment, address: 0x935}
  - name: off by 2
    given: {a0: 0x78ab59eac6355c25, a1: 0x4ce}
    run: hl.swi.upr a0, [a1, 12], ->a2
    expect: {fault: DataAlignment, address: 0x4da}
  - name: misaligned and out of reach
    given: {a0: 0xb55c9beb457b7ee2, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x6c66d3fbf96c1c16, a1: 0x100d}
    run: hl.swi.upr a0, [a1, -13], ->a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xa30736a636233406, a1: 0xbfa, ring: 12}
    run: hl.swi.upr a0, [a1, 6], ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0xbf467dc85556d5f3, a1: 0x10000000000005e0}
    run: hl.swi.upr a0, [a1, 8], ->a2
    expect: {fault: DataPage, address: 0x10000000000005e8}
  - name: the top of the address space
    given: {a0: 0x78d36be3d4685116, a1: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#4
    given: {t: [24, 25, 26], u: [28, 0x874, 30, 31], memory: {0x880: 91aa98be}}
    run: hl.swi.upr t#4, [u#2, 12], ->a0
  - name: SrcR finds no u#2
    given: {t: [0x99873a345de547d8, 25, 26, 27], u: [28], memory: {0x628: 2fb3bb13}}
    run: hl.swi.upr t#1, [u#2, 1], ->a0
