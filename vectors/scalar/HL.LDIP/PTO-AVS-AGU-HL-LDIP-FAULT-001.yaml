id: PTO-AVS-AGU-HL-LDIP-FAULT-001
summary: HL.LDIP leaves no effect when it faults
instruction: HL.LDIP
origin: avs fill, with the model's results
given: {a1: -91}
run: hl.ldip [a0, 0], ->a1, a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x999, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.ldip [a0, 10], ->t, u
    expect: {fault: DataAlignment, address: 0x9e9}
  - name: off by 2
    given: {a0: 0x9c2}
    run: hl.ldip [a0, 15], ->a1, a2
    expect: {fault: DataAlignment, address: 0xa3a}
  - name: off by 4
    given: {a0: 0x93c}
    run: hl.ldip [a0, -5], ->a1, a2
    expect: {fault: DataAlignment, address: 0x914}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0xfb8, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.ldip [a0, 8], ->t, u
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc60, ring: 2}
    run: hl.ldip [a0, -13], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x4000000a80}
    run: hl.ldip [a0, 1], ->a1, a2
    expect: {fault: DataPage, address: 0x4000000a88}
  - name: the top of the address space
    given: {a0: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 29, 30, 31], memory: {0x7a8: 0fa3bc38e49b81d8 296288a092c1fba0}}
    run: hl.ldip [t#4, 1], ->a0, a1
  - name: SrcL finds no u#1
    given: {t: [24, 25, 26, 27], memory: {0x9f8: 5f2f7dc11df8a7db ef4c6c41efd89f23}}
    run: hl.ldip [u#1, -5], ->a0, a1
