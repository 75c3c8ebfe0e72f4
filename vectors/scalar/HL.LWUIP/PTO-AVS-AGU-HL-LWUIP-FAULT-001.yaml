id: PTO-AVS-AGU-HL-LWUIP-FAULT-001
summary: HL.LWUIP leaves no effect when it faults
instruction: HL.LWUIP
origin: avs fill, with the model's results
given: {a1: -91}
run: hl.lwuip [a0, 0], ->a1, a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x415, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lwuip [a0, 14], ->t, u
    expect: {fault: DataAlignment, address: 0x44d}
  - name: off by 2
    given: {a0: 0x4c2}
    run: hl.lwuip [a0, -5], ->a1, a2
    expect: {fault: DataAlignment, address: 0x4ae}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x1030, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lwuip [a0, -13], ->t, u
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xbc4, ring: 2}
    run: hl.lwuip [a0, 14], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x400000428}
    run: hl.lwuip [a0, 8], ->a1, a2
    expect: {fault: DataPage, address: 0x400000448}
  - name: the top of the address space
    given: {a0: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 29, 30, 31], memory: {0x8ec: af2dc932db7eeca7}}
    run: hl.lwuip [t#2, -14], ->a0, a1
  - name: SrcL finds no u#1
    given: {t: [24, 25, 26, 27], memory: {0x610: c114169a75ccb89f}}
    run: hl.lwuip [u#1, 5], ->a0, a1
