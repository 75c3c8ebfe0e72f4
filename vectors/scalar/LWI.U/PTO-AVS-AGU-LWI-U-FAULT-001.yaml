id: PTO-AVS-AGU-LWI-U-FAULT-001
summary: LWI.U leaves no effect when it faults
instruction: LWI.U
origin: avs fill, with the model's results
run: lwi.u [a0, 0], ->a1
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a1: -91}
  cases:
  - name: off by 1
    given: {a0: 0x92f, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: lwi.u [a0, 6], ->t
    expect: {fault: DataAlignment, address: 0x935}
  - name: off by 2
    given: {a0: 0x5cc}
    run: lwi.u [a0, -14], ->a1
    expect: {fault: DataAlignment, address: 0x5be}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a1: -91}
  cases:
  - name: past the end
    given: {a0: 0x100f}
    run: lwi.u [a0, -15], ->a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc0a, ring: 2}
    run: lwi.u [a0, -10], ->a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x100000008c2}
    run: lwi.u [a0, -2], ->a1
    expect: {fault: DataPage, address: 0x100000008c0}
  - name: the top of the address space
    given: {a0: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 29, 30, 31], memory: {0x944: 35fe051b}}
    run: lwi.u [t#4, -13], ->a0
  - name: SrcL finds no u#3
    given: {t: [24, 25, 26, 27], u: [28, 29], memory: {0xabc: 7ff1a7bd}}
    run: lwi.u [u#3, -10], ->a0
