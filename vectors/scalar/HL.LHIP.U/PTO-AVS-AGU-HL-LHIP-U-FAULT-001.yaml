id: PTO-AVS-AGU-HL-LHIP-U-FAULT-001
summary: HL.LHIP.U leaves no effect when it faults
instruction: HL.LHIP.U
origin: avs fill, with the model's results
given: {a1: -91}
run: hl.lhip.u [a0, 0], ->a1, a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x99a, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lhip.u [a0, -15], ->t, u
    expect: {fault: DataAlignment, address: 0x98b}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0xfef, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lhip.u [a0, 15], ->t, u
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xbfd, ring: 2}
    run: hl.lhip.u [a0, 1], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x400000000000845}
    run: hl.lhip.u [a0, -13], ->a1, a2
    expect: {fault: DataPage, address: 0x400000000000838}
  - name: the top of the address space
    given: {a0: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 29, 30, 31], memory: {0xa9e: 9f048f49}}
    run: hl.lhip.u [t#1, 12], ->a0, a1
  - name: SrcL finds no u#3
    given: {t: [24, 25, 26, 27], u: [28, 29], memory: {0x8d8: 69ed9106}}
    run: hl.lhip.u [u#3, -12], ->a0, a1
