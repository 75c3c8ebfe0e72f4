id: PTO-AVS-AGU-LD-FAULT-001
summary: LD leaves no effect when it faults
instruction: LD
origin: avs fill, with the model's results
run: ld [a0, a1], ->a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x5f7, a1: -14, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: ld [a0, a1], ->t
    expect: {fault: DataAlignment, address: 0x5e9}
  - name: off by 2
    given: {a0: 0x9a6, a1: 4}
    expect: {fault: DataAlignment, address: 0x9aa}
  - name: off by 4
    given: {a0: 0xa62, a1: -6}
    expect: {fault: DataAlignment, address: 0xa5c}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0xffc, a1: 4}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc0e, a1: -14, ring: 2}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x20000000000009e9, a1: -9}
    expect: {fault: DataPage, address: 0x20000000000009e0}
  - name: the top of the address space
    given: {a0: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 4, 30, 31], memory: {0x818: 63fc11222c5d9ddb}}
    run: ld [t#2, u#2], ->a0
  - name: SrcR finds no u#2
    given: {t: [0x7e3, 25, 26, 27], u: [28], memory: {0x7e0: f9f4e124633d03b4}}
    run: ld [t#1, u#2], ->a0
