id: PTO-AVS-AGU-HL-SHIP-BOUND-001
summary: "HL.SHIP: offsets, crossings, last places"
instruction: HL.SHIP
origin: avs fill, with the model's results
run: hl.ship a0, a1, [a2, 1]
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x2e6b6fd09432189e, a0: 0xb4d56e9835ea5716, a1: 0xa92, a2: 0x978dd70a64ffedc7, a3: 0x40bccdb15841ba2f, a4: 0x674, a5: 0x3e20ddfc74c26155, a6: 0x28154f34591a1070, a7: 0x6ce, ra: 0x377e340255eea80f, s0: 0x790235caf2508dd6, s1: 0xfffffffffffe0844, s2: 0xee5b7fe514211f2c, s3: 0xe71b4cfc716fdc6a, s4: 0x2087e, memory: {0x676: 77e3f3ac, 0x6cc: 75a46328, 0x842: 696767bc, 0x87e: a7f0c9a2, 0xa92: f33483bf}}
    run: hl.ship sp, a0, [a1, 0]; hl.ship a2, a3, [a4, 1]; hl.ship a5, a6, [a7, -1]; hl.ship ra, s0, [s1, 0xffff]; hl.ship s2, s3, [s4, -0x10000]
    expect: {memory: {0x676: c7ed2fba, 0x6cc: 55617010, 0x842: 0fa8d68d, 0x87e: 2c1f6adc, 0xa92: 9e181657}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0xc9b23b9f81c5764a, a1: 0xf780d701eec46ff9, a2: 0x53e, memory: {0x540: afaced6d}}
    expect: {memory: {0x540: 4a76f96f}}
  - name: down across a line
    given: {a0: 0x4a72fc5d45375c3d, a1: 0x3664c37a5ee0b164, a2: 0xa80, memory: {0xa7e: 63482358}}
    run: hl.ship a0, a1, [a2, -1]
    expect: {memory: {0xa7e: 3d5c64b1}}
  - name: up across a page
    given: {a0: 0xf8347b08835920f2, a1: 0x35268117749a2c0e, a2: 0x4ffe, memory_size: 32768, memory: {0x5000: 6b109f77}}
    expect: {memory: {0x5000: f2200e2c}}
  - name: down across a page
    given: {a0: 0x38c89be4ec35fa44, a1: 0xba2d67d7a8c11004, a2: 0xf000, memory_size: 65536, memory: {0xeffe: 6d8d5157}}
    run: hl.ship a0, a1, [a2, -1]
    expect: {memory: {0xeffe: 44fa0410}}
  - name: up past the top
    given: {a0: 0x77d436f05fed0943, a1: 0x8aa541327514b374, a2: -2, memory: {0x2: 0bcbb138}}
    run: hl.ship a0, a1, [a2, 2]
    expect: {memory: {0x2: 430974b3}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x3b171e1956f7e7d5, a1: 0xbba1f32aa9320cee, a2: 0xfe2, ring: 1, memory: {0xffc: 2d1765a2}}
    run: hl.ship a0, a1, [a2, 13]
    expect: {memory: {0xffc: d5e7ee0c}}
  - name: the end of an application's memory
    given: {a0: 0xe7d27e19c54adec1, a1: 0x31267563b3cadd38, a2: 0xbec, ring: 2, memory: {0xbfc: 430eed84}}
    run: hl.ship a0, a1, [a2, 8]
    expect: {memory: {0xbfc: c1de38dd}}
