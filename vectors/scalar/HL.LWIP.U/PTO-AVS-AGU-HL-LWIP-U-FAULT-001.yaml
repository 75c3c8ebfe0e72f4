id: PTO-AVS-AGU-HL-LWIP-U-FAULT-001
summary: HL.LWIP.U leaves no effect when it faults
instruction: HL.LWIP.U
origin: avs fill, with the model's results
given: {a1: -91}
run: hl.lwip.u [a0, 11], ->a1, a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0xa1b, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lwip.u [a0, -6], ->t, u
    expect: {fault: DataAlignment, address: 0xa15}
  - name: off by 2
    given: {a0: 0x7e7}
    expect: {fault: DataAlignment, address: 0x7f2}
  - name: misaligned and out of reach
    given: {a0: -1}
    run: hl.lwip.u [a0, 0], ->a1, a2
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0xfef, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lwip.u [a0, 13], ->t, u
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xbf0, ring: 13}
    run: hl.lwip.u [a0, 12], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x200000000000047d}
    expect: {fault: DataPage, address: 0x2000000000000488}
  - name: the top of the address space
    given: {a0: -4}
    run: hl.lwip.u [a0, 0], ->a1, a2
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 29, 30, 31], memory: {0x790: 132273a0ad04f31d}}
    run: hl.lwip.u [t#2, -3], ->a0, a1
  - name: SrcL finds no u#2
    given: {t: [24, 25, 26, 27], u: [28], memory: {0x7dc: 5fbc0b662172395f}}
    run: hl.lwip.u [u#2, 13], ->a0, a1
