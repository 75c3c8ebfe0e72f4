id: PTO-AVS-SCALAR-SWAPW-RESULT-001
summary: "SWAPW: elements, lanes, crossings, last places"
instruction: SWAPW
origin: avs fill, with the model's results
given: {a2: -91}
run: swapw [a0], a1, ->a2
cases:
- rule: Just the element is read and written; a word is sign-extended, and less is not
  cases:
  - name: the smallest
    given: {a0: 0x668, a1: 0xe03b3e4f7fffffff, memory: {0x666: f87700000080d288}}
    expect: {a2: 0xffffffff80000000, memory: {0x668: ffffff7f}}
  - name: the largest
    given: {a0: 0x804, a1: 0x4e4dcec380000000, memory: {0x802: 8978ffffff7f964d}}
    expect: {a2: 0x7fffffff, memory: {0x804: 00000080}}
  - name: zero
    given: {a0: 0x6e4, a1: 0x7f2a4e7dffffffff, memory: {0x6e2: bfdd00000000f159}}
    expect: {a2: 0, memory: {0x6e4: ffffffff}}
  - name: all ones
    given: {a0: 0x484, a1: 0xca28650900000000, memory: {0x482: 8c5cffffffff9a79}}
    expect: {a2: -1, memory: {0x484: 00000000}}
  - name: mixed bytes
    given: {a0: 0xaa4, a1: 0xc8e3a75f29ccdc5e, memory: {0xaa2: 1070a12333d63020}}
    expect: {a2: 0xffffffffd63323a1, memory: {0xaa4: 5edccc29}}
  - name: their complement
    given: {a0: 0x450, a1: 0x59b5c33fd63323a1, memory: {0x44e: 642d5edccc29fd35}}
    expect: {a2: 0x29ccdc5e, memory: {0x450: a12333d6}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x600, a0: 0x59c6dae73137f058, a2: 0x644, a3: 0x197bf77cb5a7fb8f, a5: 0x688, a6: 0xcc5437c3f4f17ed9, ra: 0x6cc, s0: 0x9533990da73940e2, memory: {0x600: 2e09a867, 0x644: 20d49dfe, 0x688: d077373b, 0x6cc: 273e9f4d}}
    run: swapw.aqrl [sp], a0, ->a1; swapw [a2], a3, ->a4; swapw.aqf [a5], a6, ->a7; swapw.aqf [ra], s0, ->s1
    expect: {a1: 0x67a8092e, a4: 0xfffffffffe9dd420, a7: 0x3b3777d0, s1: 0x4d9f3e27, memory: {0x600: 58f03731, 0x644: 8ffba7b5, 0x688: d97ef1f4, 0x6cc: e24039a7}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: at the start of a line
    given: {a0: 0x540, a1: 0xaa0be62ecdb38e0a, memory: {0x540: 643aa3ca}}
    run: swapw.aq [a0], a1, ->a2
    expect: {a2: 0xffffffffcaa33a64, memory: {0x540: 0a8eb3cd}}
  - name: at the end of a line
    given: {a0: 0xa7c, a1: 0x72c089daaa69d4aa, memory: {0xa7c: 9adb8599}}
    run: swapw.aqf [a0], a1, ->a2
    expect: {a2: 0xffffffff9985db9a, memory: {0xa7c: aad469aa}}
  - name: at the start of a page
    given: {a0: 0x5000, a1: 0x33e9891e06c0d430, memory_size: 32768, memory: {0x5000: 4a46c00d}}
    run: swapw.aqrl [a0], a1, ->a2
    expect: {a2: 0xdc0464a, memory: {0x5000: 30d4c006}}
  - name: at the end of a page
    given: {a0: 0xeffc, a1: 0x798c6ac6053cc05c, memory_size: 65536, memory: {0xeffc: 9e22e704}}
    run: swapw.rl [a0], a1, ->a2
    expect: {a2: 0x4e7229e, memory: {0xeffc: 5cc03c05}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0xf2f2f289bea4e58, ring: 1, memory: {0xffc: 5cc1459f}}
    run: swapw.rl [a0], a1, ->a2
    expect: {a2: 0xffffffff9f45c15c, memory: {0xffc: 584eea9b}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0xd98a28b2ac11e66b, ring: 2, memory: {0xbfc: 8d63eb7b}}
    run: swapw.aqrlf [a0], a1, ->a2
    expect: {a2: 0x7beb638d, memory: {0xbfc: 6be611ac}}
