id: PTO-AVS-SCALAR-CASH-PRECISE-001
summary: CASH leaves no effect when it faults
instruction: CASH
origin: avs fill, with the model's results
run: cash [a0], a1, a2, ->a3
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a3: -91}
  cases:
  - name: off by 1
    given: {a0: 0xadb, a1: 0x8a222677064b7193, a2: 0x84f04cfb1e6ae45f, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xadb: 9371}}
    run: cash.aq [a0], a1, a2, ->t
    expect: {fault: DataAlignment, address: 0xadb}
  - name: misaligned and out of reach
    given: {a0: -1, a1: 0xa90065f0b7392c0b, a2: 0x26f4c29fc8f764d7}
    run: cash.aqrl [a0], a1, a2, ->a3
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a3: -91}
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 0x505c73b52e93b72d, a2: 0x3b063e60f70324e7}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 0x87cc68cb7b2582a, a2: 0x59733f530e93fc67, ring: 15, memory: {0xc00: 2a58}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x1000000540, a1: 0xa90849346a6521e3, a2: 0x28f9a8f8a718ebfd}
    expect: {fault: DataPage, address: 0x1000000540}
  - name: the top of the address space
    given: {a0: -2, a1: 0xa3f27d21c0219ad1, a2: 0x36ffa1a6ec2f9a22}
    run: cash.rl [a0], a1, a2, ->a3
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0xb4c3b95aa191424, 0xe1b42eb9e798f566, 31], memory: {0x5ea: 2414}}
    run: cash.rl [t#3], u#2, u#3, ->a0
  - name: SrcR finds no u#2
    given: {t: [0x478, 25, 0x31e6370c276fe9cb, 27], u: [28], memory: {0x478: 64c3}}
    run: cash.rl [t#1], u#2, t#3, ->a0
  - name: SrcD finds no t#2
    given: {t: [24], u: [0x646, 0xd64a00ac2bfb9458, 30, 31], memory: {0x646: 5894}}
    run: cash.aqrl [u#1], u#2, t#2, ->a0
- rule: The address is checked before the value
  breaks: access-aligned
  cases:
  - name: a mismatch
    given: {a0: 0xa81, a1: 1, a2: 2, a3: -91, memory: {0xa81: ffff}}
    expect: {fault: DataAlignment, address: 0xa81}
