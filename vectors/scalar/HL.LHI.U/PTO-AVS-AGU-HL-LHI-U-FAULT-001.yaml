id: PTO-AVS-AGU-HL-LHI-U-FAULT-001
summary: HL.LHI.U leaves no effect when it faults
instruction: HL.LHI.U
origin: avs fill, with the model's results
run: hl.lhi.u [a0, 0], ->a1
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a1: -91}
  cases:
  - name: off by 1
    given: {a0: 0x84f, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lhi.u [a0, 12], ->t
    expect: {fault: DataAlignment, address: 0x85b}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a1: -91}
  cases:
  - name: past the end
    given: {a0: 0xff8}
    run: hl.lhi.u [a0, 8], ->a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xbfb, ring: 6}
    run: hl.lhi.u [a0, 5], ->a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x4000000056a}
    run: hl.lhi.u [a0, -10], ->a1
    expect: {fault: DataPage, address: 0x40000000560}
  - name: the top of the address space
    given: {a0: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 29, 30, 31], memory: {0x9b8: bd1e}}
    run: hl.lhi.u [t#2, 11], ->a0
  - name: SrcL finds no u#4
    given: {t: [24, 25, 26, 27], u: [28, 29, 30], memory: {0x7a0: cdc0}}
    run: hl.lhi.u [u#4, 6], ->a0
