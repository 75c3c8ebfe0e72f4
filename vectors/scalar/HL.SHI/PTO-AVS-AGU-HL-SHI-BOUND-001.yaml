id: PTO-AVS-AGU-HL-SHI-BOUND-001
summary: "HL.SHI: offsets, crossings, last places"
instruction: HL.SHI
origin: avs fill, with the model's results
run: hl.shi a0, [a1, 1]
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0xf734870775d274bf, a0: 0x93a, a1: 0x85c8132601564006, a2: 0x810, a3: 0x6b9cc02edfc30add, a4: 0x79a, a5: 0x4089f43db8dbbfd2, a6: 0xffffffffffc0067c, a7: 0xfd821bd0d697dd68, ra: 0x40045a, memory: {0x45a: 61d9, 0x67a: bb92, 0x798: 3572, 0x812: 13a1, 0x93a: 29a5}}
    run: hl.shi sp, [a0, 0]; hl.shi a1, [a2, 1]; hl.shi a3, [a4, -1]; hl.shi a5, [a6, 0x1fffff]; hl.shi a7, [ra, -0x200000]
    expect: {memory: {0x45a: 68dd, 0x67a: d2bf, 0x798: dd0a, 0x812: 0640, 0x93a: bf74}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0xa2127419caa95686, a1: 0x53e, memory: {0x540: 2516}}
    expect: {memory: {0x540: 8656}}
  - name: down across a line
    given: {a0: 0xb714115496dbff53, a1: 0xa80, memory: {0xa7e: a57f}}
    run: hl.shi a0, [a1, -1]
    expect: {memory: {0xa7e: 53ff}}
  - name: up across a page
    given: {a0: 0x54986f5f2f70077d, a1: 0x4ffe, memory_size: 32768, memory: {0x5000: 3b18}}
    expect: {memory: {0x5000: 7d07}}
  - name: down across a page
    given: {a0: 0xe9fcd03fcb1816fc, a1: 0xf000, memory_size: 65536, memory: {0xeffe: b9b8}}
    run: hl.shi a0, [a1, -1]
    expect: {memory: {0xeffe: fc16}}
  - name: up past the top
    given: {a0: 0xb5a2e116d51b9705, a1: -2, memory: {0x2: f9a5}}
    run: hl.shi a0, [a1, 2]
    expect: {memory: {0x2: 0597}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xc77de9d26ac9dfbf, a1: 0xfe0, ring: 1, memory: {0xffe: 9146}}
    run: hl.shi a0, [a1, 15]
    expect: {memory: {0xffe: bfdf}}
  - name: the end of an application's memory
    given: {a0: 0xf9d7587c703bd26b, a1: 0xc08, ring: 2, memory: {0xbfe: 6f4d}}
    run: hl.shi a0, [a1, -5]
    expect: {memory: {0xbfe: 6bd2}}
