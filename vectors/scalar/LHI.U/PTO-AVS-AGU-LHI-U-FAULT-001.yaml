id: PTO-AVS-AGU-LHI-U-FAULT-001
summary: LHI.U leaves no effect when it faults
instruction: LHI.U
origin: avs fill, with the model's results
run: lhi.u [a0, 0], ->a1
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a1: -91}
  cases:
  - name: off by 1
    given: {a0: 0x64a, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: lhi.u [a0, 13], ->t
    expect: {fault: DataAlignment, address: 0x657}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a1: -91}
  cases:
  - name: past the end
    given: {a0: 0x100e}
    run: lhi.u [a0, -14], ->a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xbfd, ring: 2}
    run: lhi.u [a0, 3], ->a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x800000000000095e}
    run: lhi.u [a0, 10], ->a1
    expect: {fault: DataPage, address: 0x8000000000000968}
  - name: the top of the address space
    given: {a0: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 29, 30, 31], memory: {0x8d4: e79f}}
    run: lhi.u [t#1, -15], ->a0
  - name: SrcL finds no u#4
    given: {t: [24, 25, 26, 27], u: [28, 29, 30], memory: {0x4b8: 1d03}}
    run: lhi.u [u#4, -8], ->a0
