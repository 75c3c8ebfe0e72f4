id: PTO-AVS-AGU-HL-LWU-PO-FAULT-001
summary: HL.LWU.PO leaves no effect when it faults
instruction: HL.LWU.PO
origin: avs fill, with the model's results
run: hl.lwu.po [a0, a1], ->a2, a3
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91, a3: -91}
  cases:
  - name: off by 1
    given: {a0: 0x5cd, a1: 8, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lwu.po [a0, a1], ->t, u
    expect: {fault: DataAlignment, address: 0x5cd}
  - name: off by 2
    given: {a0: 0x872, a1: 11}
    expect: {fault: DataAlignment, address: 0x872}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91, a3: -91}
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 12}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 6, ring: 2}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x4000000000000940, a1: 9}
    expect: {fault: DataPage, address: 0x4000000000000940}
  - name: the top of the address space
    given: {a0: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, -3, 30, 31], memory: {0x964: 39d387bc}}
    run: hl.lwu.po [t#2, u#2], ->a0, a1
  - name: SrcR finds no u#4
    given: {t: [0x9d4, 25, 26, 27], u: [28, 29, 30], memory: {0x9d4: 23723770}}
    run: hl.lwu.po [t#1, u#4], ->a0, a1
