id: PTO-AVS-SCALAR-CASD-PRECISE-001
summary: CASD leaves no effect when it faults
instruction: CASD
origin: avs fill, with the model's results
run: casd.aqrl [a0], a1, a2, ->a3
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a3: -91}
  cases:
  - name: off by 1
    given: {a0: 0x5d9, a1: 0x69313845f658c938, a2: 0x7db91337d60dd2ad, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x5d9: 38c958f645383169}}
    run: casd.rl [a0], a1, a2, ->t
    expect: {fault: DataAlignment, address: 0x5d9}
  - name: off by 2
    given: {a0: 0x8f2, a1: 0x4451972c9bf2dd92, a2: 0x4fdc3e42caf0040d, memory: {0x8f2: 92ddf29b2c975144}}
    expect: {fault: DataAlignment, address: 0x8f2}
  - name: off by 4
    given: {a0: 0x9d4, a1: 0x583d4a0e5b30058a, a2: 0x67d05872058fb380, memory: {0x9d4: 8a05305b0e4a3d58}}
    run: casd.aq [a0], a1, a2, ->a3
    expect: {fault: DataAlignment, address: 0x9d4}
  - name: misaligned and out of reach
    given: {a0: -1, a1: 0x2a7277cf4fc090c, a2: 0xec3f38ac6ed24dbc}
    run: casd [a0], a1, a2, ->a3
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a3: -91}
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 0x869aa2176b98cbc8, a2: 0xa62f8d4e92429a98}
    run: casd [a0], a1, a2, ->a3
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 0x5b3c0401b493552b, a2: 0xce7ec860616245fe, ring: 15, memory: {0xc00: 2b5593b401043c5b}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x2000000000000a88, a1: 0x1aa52c742fd47b88, a2: 0x5b1b7f6dc58d804d}
    run: casd.rl [a0], a1, a2, ->a3
    expect: {fault: DataPage, address: 0x2000000000000a88}
  - name: the top of the address space
    given: {a0: -8, a1: 0xea84c97a8e3b6165, a2: 0x18f366ec121f71cb}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0x33ae6790c973707, 0xe807a56639551fcc, 31], memory: {0x8d0: 0737970c79e63a03}}
    run: casd.aq [t#3], u#2, u#3, ->a0
  - name: SrcR finds no u#4
    given: {t: [0x620, 25, 0xb0abc4669a7aa44, 27], u: [28, 29, 30], memory: {0x620: 40bc819a19f566dd}}
    run: casd.aqrl [t#1], u#4, t#3, ->a0
  - name: SrcD finds no t#3
    given: {t: [24, 25], u: [0x990, 0xc874def6c8fda70f, 30, 31], memory: {0x990: 0fa7fdc8f6de74c8}}
    run: casd.aq [u#1], u#2, t#3, ->a0
- rule: The address is checked before the value
  breaks: access-aligned
  cases:
  - name: a mismatch
    given: {a0: 0x6b1, a1: 1, a2: 2, a3: -91, memory: {0x6b1: ffffffffffffffff}}
    run: casd [a0], a1, a2, ->a3
    expect: {fault: DataAlignment, address: 0x6b1}
