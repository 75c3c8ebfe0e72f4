id: PTO-AVS-AGU-HL-SHP-FAULT-001
summary: HL.SHP leaves no effect when it faults
instruction: HL.SHP
origin: avs fill, with the model's results
run: hl.shp a0, a1, [a2, a3<<1]
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0x2d68c82b63a3002d, a1: 0x9c5a3f88b4da12cd, a2: 0x9ff, a3: 6, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    expect: {fault: DataAlignment, address: 0xa0b}
  - name: misaligned and out of reach
    given: {a0: 0xe677e663fe069fde, a1: 0xc786b15a782cd2f8, a2: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0xd0e6c87116a85f6c, a1: 0xcc22684e6bd4e6e1, a2: 0xff6, a3: 4, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x708c1e4b00deb62a, a1: 0x7da564e9eba7b48d, a2: 0xbe8, a3: 11, ring: 2}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x3ba3e324eda63fc8, a1: 0x53f93c9c30121d4, a2: 0x80000000000009d8, a3: 12}
    expect: {fault: DataPage, address: 0x80000000000009f0}
  - name: the top of the address space
    given: {a0: 0xfd355b4826bbd910, a1: 0x2775e1ad6f149b9f, a2: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#3
    given: {t: [24, 25], u: [28, 0x2b12d9371f04a14a, 0x7e2, -7], memory: {0x7d4: f316275c}}
    run: hl.shp t#3, u#2, [u#3, u#4<<1]
  - name: SrcD1 finds no u#4
    given: {t: [0xdf69dc26e6433205, 25, 0x606, 11], u: [28, 29, 30], memory: {0x61c: 9367c7bd}}
    run: hl.shp t#1, u#4, [t#3, t#4<<1]
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [0x134a68bc154302bc, 0x832fba04d02bb6b0, 30, 2], memory: {0x8e0: cf8f19a7}}
    run: hl.shp u#1, u#2, [t#4, u#4<<1]
  - name: SrcR finds no u#3
    given: {t: [0x34547dbdd1fbd9cf, 0xe3690a91ef020969, 0x67a, 27], u: [28, 29], memory: {0x678: 591a1b13}}
    run: hl.shp t#1, t#2, [t#3, u#3<<1]
