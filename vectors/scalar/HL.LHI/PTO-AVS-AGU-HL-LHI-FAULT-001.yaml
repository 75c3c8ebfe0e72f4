id: PTO-AVS-AGU-HL-LHI-FAULT-001
summary: HL.LHI leaves no effect when it faults
instruction: HL.LHI
origin: avs fill, with the model's results
run: hl.lhi [a0, 0], ->a1
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a1: -91}
  cases:
  - name: off by 1
    given: {a0: 0x4f1, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lhi [a0, -14], ->t
    expect: {fault: DataAlignment, address: 0x4d5}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a1: -91}
  cases:
  - name: past the end
    given: {a0: 0x1002}
    run: hl.lhi [a0, -1], ->a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xbfe, ring: 2}
    run: hl.lhi [a0, 1], ->a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x4000000004d2}
    run: hl.lhi [a0, 3], ->a1
    expect: {fault: DataPage, address: 0x4000000004d8}
  - name: the top of the address space
    given: {a0: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 29, 30, 31], memory: {0x476: d14c}}
    run: hl.lhi [t#2, 3], ->a0
  - name: SrcL finds no u#3
    given: {t: [24, 25, 26, 27], u: [28, 29], memory: {0x514: 271d}}
    run: hl.lhi [u#3, 8], ->a0
