id: PTO-AVS-AGU-SHI-BOUND-001
summary: "SHI: offsets, crossings, last places"
instruction: SHI
origin: avs fill, with the model's results
run: shi a0, [a1, 1]
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0xf66916eac8776364, a0: 0x948, a1: 0xbcdb61fb5d61a3da, a2: 0x9a2, a3: 0x38da0b81c7f03d8, a4: 0x472, a5: 0x5e96f9ada3b81fe0, a6: 0xfffffffffffffaac, a7: 0x711ce2acd877d3a1, ra: 0x16e6, memory: {0x470: 1b5b, 0x6e6: 2b37, 0x948: 695a, 0x9a4: 5315, 0xaaa: 7bac}}
    run: shi sp, [a0, 0]; shi a1, [a2, 1]; shi a3, [a4, -1]; shi a5, [a6, 0x7ff]; shi a7, [ra, -0x800]
    expect: {memory: {0x470: d803, 0x6e6: a1d3, 0x948: 6463, 0x9a4: daa3, 0xaaa: e01f}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0xe7f0bbf008e3456c, a1: 0x53e, memory: {0x540: 43e6}}
    expect: {memory: {0x540: 6c45}}
  - name: down across a line
    given: {a0: 0xac68f29926c6fb70, a1: 0xa80, memory: {0xa7e: 09b2}}
    run: shi a0, [a1, -1]
    expect: {memory: {0xa7e: 70fb}}
  - name: up across a page
    given: {a0: 0x590b47be48a99a42, a1: 0x4ffe, memory_size: 32768, memory: {0x5000: ef41}}
    expect: {memory: {0x5000: 429a}}
  - name: down across a page
    given: {a0: 0x3d26d6f05eb29f30, a1: 0xf000, memory_size: 65536, memory: {0xeffe: 7779}}
    run: shi a0, [a1, -1]
    expect: {memory: {0xeffe: 309f}}
  - name: up past the top
    given: {a0: 0xe8ff33da9e042a94, a1: -2, memory: {0x2: f17a}}
    run: shi a0, [a1, 2]
    expect: {memory: {0x2: 942a}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x917662a7a38149f9, a1: 0xfe8, ring: 1, memory: {0xffe: 6347}}
    run: shi a0, [a1, 11]
    expect: {memory: {0xffe: f949}}
  - name: the end of an application's memory
    given: {a0: 0x4d794f854c2f1a6a, a1: 0xbf6, ring: 12, memory: {0xbfe: f7d1}}
    run: shi a0, [a1, 4]
    expect: {memory: {0xbfe: 6a1a}}
