id: PTO-AVS-AGU-HL-LWIP-FAULT-001
summary: HL.LWIP leaves no effect when it faults
instruction: HL.LWIP
origin: avs fill, with the model's results
given: {a1: -91}
run: hl.lwip [a0, 0], ->a1, a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x55d, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lwip [a0, 15], ->t, u
    expect: {fault: DataAlignment, address: 0x599}
  - name: off by 2
    given: {a0: 0x806}
    run: hl.lwip [a0, -9], ->a1, a2
    expect: {fault: DataAlignment, address: 0x7e2}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0xfd8, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lwip [a0, 9], ->t, u
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xbf8, ring: 2}
    run: hl.lwip [a0, 1], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x8000000006bc}
    run: hl.lwip [a0, 9], ->a1, a2
    expect: {fault: DataPage, address: 0x8000000006e0}
  - name: the top of the address space
    given: {a0: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 29, 30, 31], memory: {0xa04: e39a711e913ab0c2}}
    run: hl.lwip [t#2, 8], ->a0, a1
  - name: SrcL finds no u#1
    given: {t: [24, 25, 26, 27], memory: {0x8e0: f56e1d7173153950}}
    run: hl.lwip [u#1, -12], ->a0, a1
