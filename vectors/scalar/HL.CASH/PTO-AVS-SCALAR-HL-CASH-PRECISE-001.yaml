id: PTO-AVS-SCALAR-HL-CASH-PRECISE-001
summary: HL.CASH leaves no effect when it faults
instruction: HL.CASH
origin: avs fill, with the model's results
run: hl.cash [a0], a1, a2, ->a3
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a3: -91}
  cases:
  - name: off by 1
    given: {a0: 0x875, a1: 0xc0217c5e6401272c, a2: 0xac4f79326a5fa9d, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x875: 2c27}}
    run: hl.cash.aqf [a0], a1, a2, ->t
    expect: {fault: DataAlignment, address: 0x875}
  - name: misaligned and out of reach
    given: {a0: -1, a1: 0x2cbb25c5ce81f2db, a2: 0xd5c6bfdf30ce9fd0}
    run: hl.cash.aqf [a0], a1, a2, ->a3
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a3: -91}
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 0x7d6f70b04c9d16df, a2: 0x6e6535ca5636fe17}
    run: hl.cash.aqrlf [a0], a1, a2, ->a3
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 0x69928896c387105c, a2: 0x3fb5c8e937fb57c9, ring: 14, memory: {0xc00: 5c10}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x1000000000000a60, a1: 0xaa862c759214fb9f, a2: 0xc7b2990185b6bdd}
    run: hl.cash.aqrl [a0], a1, a2, ->a3
    expect: {fault: DataPage, address: 0x1000000000000a60}
  - name: the top of the address space
    given: {a0: -2, a1: 0x90e5fdf2c31574f5, a2: 0x33cbb5d5cc8f0a62}
    run: hl.cash.rlf [a0], a1, a2, ->a3
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0x83b35744f55ee94c, 0xeac16afd28e8209d, 31], memory: {0x8be: 4ce9}}
    run: hl.cash.aqrlf [t#3], u#2, u#3, ->a0
  - name: SrcR finds no u#2
    given: {t: [0x7ca, 25, 0x96e7df5239bffb24, 27], u: [28], memory: {0x7ca: cc6d}}
    run: hl.cash.rl [t#1], u#2, t#3, ->a0
  - name: SrcD finds no t#4
    given: {t: [24, 25, 26], u: [0x872, 0x4369598f693df3f0, 30, 31], memory: {0x872: f0f3}}
    run: hl.cash.aqrlf [u#1], u#2, t#4, ->a0
- rule: The address is checked before the value
  breaks: access-aligned
  cases:
  - name: a mismatch
    given: {a0: 0x931, a1: 1, a2: 2, a3: -91, memory: {0x931: ffff}}
    expect: {fault: DataAlignment, address: 0x931}
