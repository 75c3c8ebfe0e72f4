id: PTO-AVS-AGU-HL-SWI-U-BOUND-001
summary: "HL.SWI.U: offsets, crossings, last places"
instruction: HL.SWI.U
origin: avs fill, with the model's results
run: hl.swi.u a0, [a1, 4]
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0xc72e2f683dd8478a, a0: 0x85c, a1: 0xa96d23ea2b236e1c, a2: 0x897, a3: 0x58a3ce3edf08a8a, a4: 0x739, a5: 0xcedf630a973fb2ed, a6: 0xffffffffffe00989, a7: 0x1a502105d8452816, ra: 0x2007b4, memory: {0x738: b9473e4f, 0x7b4: b90ab8ad, 0x85c: 85d7fded, 0x898: b9ddf7ca, 0x988: adb599}}
    run: hl.swi.u sp, [a0, 0]; hl.swi.u a1, [a2, 1]; hl.swi.u a3, [a4, -1]; hl.swi.u a5, [a6, 0x1fffff]; hl.swi.u a7, [ra, -0x200000]
    expect: {memory: {0x738: 8a8af0ed, 0x7b4: 162845d8, 0x85c: 8a47d83d, 0x898: 1c6e232b, 0x988: edb23f97}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0xb752471fb502803a, a1: 0x53c, memory: {0x540: 950dfbb2}}
    expect: {memory: {0x540: 3a8002b5}}
  - name: down across a line
    given: {a0: 0xcf8e5f47ebb6057e, a1: 0xa80, memory: {0xa7c: 5de36242}}
    run: hl.swi.u a0, [a1, -4]
    expect: {memory: {0xa7c: 7e05b6eb}}
  - name: up across a page
    given: {a0: 0xf06e1ccfeac8e8aa, a1: 0x4ffc, memory_size: 32768, memory: {0x5000: fb58563f}}
    expect: {memory: {0x5000: aae8c8ea}}
  - name: down across a page
    given: {a0: 0x50edd5681ede21a, a1: 0xf000, memory_size: 65536, memory: {0xeffc: 1584e3b8}}
    run: hl.swi.u a0, [a1, -4]
    expect: {memory: {0xeffc: 1ae2ed81}}
  - name: up past the top
    given: {a0: 0xc3a5cf012fb9c333, a1: -4, memory: {0x4: 9d888bd0}}
    run: hl.swi.u a0, [a1, 8]
    expect: {memory: {0x4: 33c3b92f}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x661d1cdaeb3da150, a1: 0x100b, memory: {0xffc: 91fa6596}}
    run: hl.swi.u a0, [a1, -15]
    expect: {memory: {0xffc: 50a13deb}}
  - name: the end of an application's memory
    given: {a0: 0x3eba61fd15b7a119, a1: 0xbf4, ring: 2, memory: {0xbfc: fbd55985}}
    run: hl.swi.u a0, [a1, 8]
    expect: {memory: {0xbfc: 19a1b715}}
