id: PTO-AVS-AGU-SHI-FAULT-001
summary: SHI leaves no effect when it faults
instruction: SHI
origin: avs fill, with the model's results
run: shi a0, [a1, 0]
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0x14a8c3937ed73475, a1: 0x7ad, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: shi a0, [a1, 12]
    expect: {fault: DataAlignment, address: 0x7c5}
  - name: misaligned and out of reach
    given: {a0: 0x4de706ac29303268, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x6270c1938dae4c26, a1: 0xffa}
    run: shi a0, [a1, 3]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xdad817a61562a92, a1: 0xbec, ring: 2}
    run: shi a0, [a1, 10]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x87f793f6abbebc7, a1: 0x80000000009d4}
    run: shi a0, [a1, -2]
    expect: {fault: DataPage, address: 0x80000000009d0}
  - name: the top of the address space
    given: {a0: 0x9507464caf3ab0e4, a1: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0x502, 30, 31], memory: {0x514: bd25}}
    run: shi t#2, [u#2, 9]
  - name: SrcR finds no u#3
    given: {t: [0xb56377668a74ef9b, 25, 26, 27], u: [28, 29], memory: {0xadc: 3b33}}
    run: shi t#1, [u#3, -14]
