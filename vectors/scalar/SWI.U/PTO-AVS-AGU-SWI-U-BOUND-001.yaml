id: PTO-AVS-AGU-SWI-U-BOUND-001
summary: "SWI.U: offsets, crossings, last places"
instruction: SWI.U
origin: avs fill, with the model's results
run: swi.u a0, [a1, 4]
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0xc6204e61d5c6df8, a0: 0x600, a1: 0x73e7dd33a3f01ec6, a2: 0x5df, a3: 0x397082b8b58d1c3f, a4: 0x7dd, a5: 0xb0b2d371061199d7, a6: 0xfffffffffffffdf1, a7: 0xd873d42ebc1db179, ra: 0xc80, memory: {0x480: 7da8bc17, 0x5e0: 83c6e3b4, 0x5f0: 49fa8daf, 0x600: d9b9cfc9, 0x7dc: f77e9b99}}
    run: swi.u sp, [a0, 0]; swi.u a1, [a2, 1]; swi.u a3, [a4, -1]; swi.u a5, [a6, 0x7ff]; swi.u a7, [ra, -0x800]
    expect: {memory: {0x480: 79b11dbc, 0x5e0: c61ef0a3, 0x5f0: d7991106, 0x600: f86d5c1d, 0x7dc: 3f1c8db5}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x2871eec6aa83b1c, a1: 0x53c, memory: {0x540: d337b6cc}}
    expect: {memory: {0x540: 1c3ba86a}}
  - name: down across a line
    given: {a0: 0xdc4ef29857529f65, a1: 0xa80, memory: {0xa7c: 7d93c871}}
    run: swi.u a0, [a1, -4]
    expect: {memory: {0xa7c: 659f5257}}
  - name: up across a page
    given: {a0: 0xafb97125d3c2b984, a1: 0x4ffc, memory_size: 32768, memory: {0x5000: adb5caf1}}
    expect: {memory: {0x5000: 84b9c2d3}}
  - name: down across a page
    given: {a0: 0xae2bf3d1d85bb374, a1: 0xf000, memory_size: 65536, memory: {0xeffc: fdd890b2}}
    run: swi.u a0, [a1, -4]
    expect: {memory: {0xeffc: 74b35bd8}}
  - name: up past the top
    given: {a0: 0xdd4e17c77721ff45, a1: -4, memory: {0x4: 2b50e1b0}}
    run: swi.u a0, [a1, 8]
    expect: {memory: {0x4: 45ff2177}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x8ad5e585d03c7bde, a1: 0xff8, ring: 1, memory: {0xffc: 8fe24c22}}
    expect: {memory: {0xffc: de7b3cd0}}
  - name: the end of an application's memory
    given: {a0: 0xe0644624bc29c7d4, a1: 0xbee, ring: 10, memory: {0xbfc: 2db67088}}
    run: swi.u a0, [a1, 14]
    expect: {memory: {0xbfc: d4c729bc}}
