id: PTO-AVS-AGU-SH-FAULT-001
summary: SH leaves no effect when it faults
instruction: SH
origin: avs fill, with the model's results
run: sh a0, [a1, a2<<1]
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0x3fd625de31258f7, a1: 0x6a9, a2: -1, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    expect: {fault: DataAlignment, address: 0x6a7}
  - name: misaligned and out of reach
    given: {a0: 0x3580ed300829ec1d, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x97edefe3d63aecda, a1: 0x100a, a2: -5}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xbf29fa2b55a88093, a1: 0xc0c, a2: -6, ring: 2}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x44a9dc06a5c9f770, a1: 0x1000000000069a, a2: -1}
    expect: {fault: DataPage, address: 0x10000000000698}
  - name: the top of the address space
    given: {a0: 0x130a32d7f9afa389, a1: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#1
    given: {u: [28, 0xad8, -1, 31], memory: {0xad6: 83f6}}
    run: sh t#1, [u#2, u#3<<1]
  - name: SrcL finds no u#1
    given: {t: [0xec5f1f780d033835, 25, -9, 27], memory: {0x99c: 5f32}}
    run: sh t#1, [u#1, t#3<<1]
  - name: SrcR finds no t#1
    given: {u: [0xdc77506d36fc5240, 0x838, 30, 31], memory: {0x840: 83ae}}
    run: sh u#1, [u#2, t#1<<1]
