id: PTO-AVS-SCALAR-CASH-MATCH-001
summary: "CASH: elements, lanes, crossings, last places"
instruction: CASH
origin: avs fill, with the model's results
given: {a3: -91}
run: cash [a0], a1, a2, ->a3
cases:
- rule: Just the element is read and written; a word is sign-extended, and less is not
  cases:
  - name: the smallest
    given: {a0: 0x478, a1: 0x5021e9f2a32d8000, a2: 0x9ca4a2e134917fff, memory: {0x476: 98fd00803f6f}}
    expect: {a3: 0x8000, memory: {0x478: ff7f}}
  - name: the largest
    given: {a0: 0x7c0, a1: 0xdf143ef186257fff, a2: 0x2be084aae5ab8000, memory: {0x7be: ce08ff7f35b4}}
    expect: {a3: 0x7fff, memory: {0x7c0: 0080}}
  - name: zero
    given: {a0: 0x4c6, a1: 0xbba1efaaf4030000, a2: 0x6dd1524d585dffff, memory: {0x4c4: 7b170000a23e}}
    expect: {a3: 0, memory: {0x4c6: ffff}}
  - name: all ones
    given: {a0: 0x618, a1: 0x1cd7871214fbffff, a2: 0xa7ef79efb1490000, memory: {0x616: 64d2ffff8970}}
    expect: {a3: 0xffff, memory: {0x618: 0000}}
  - name: mixed bytes
    given: {a0: 0x8c2, a1: 0x10de5614b16fdafd, a2: 0xc0ddcb6795ff2502, memory: {0x8c0: 3d4cfddabe3e}}
    expect: {a3: 0xdafd, memory: {0x8c2: 0225}}
  - name: their complement
    given: {a0: 0x52a, a1: 0xe1500c2c3fa12502, a2: 0x19fc5b8c94cddafd, memory: {0x528: 56b20225c567}}
    expect: {a3: 0x2502, memory: {0x52a: fdda}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x600, a0: 0x809fa4a31b41ae6d, a1: 0x4c7efef21807b662, a3: 0x622, a4: 0x42013a5222d17a67, a5: 0x7051f194b5fe1a61, a7: 0x644, ra: 0xc01d1b80babec21b, s0: 0x19c66cf60d006844, s2: 0x666, s3: 0x9976548e91267af4, s4: 0x3798dc45be1bbb62, s6: 0x688, s7: 0x851fe324bbce1bc2, s8: 0x8013591a4069bff1, memory: {0x600: 6dae, 0x622: 677a, 0x644: 1bc2, 0x666: f47a, 0x688: c21b}}
    run: cash.rl [sp], a0, a1, ->a2; cash.rl [a3], a4, a5, ->a6; cash.rl [a7], ra, s0, ->s1; cash.aqrl [s2], s3, s4, ->s5; cash.rl [s6], s7, s8, ->x0
    expect: {a2: 0xae6d, a6: 0x7a67, s1: 0xc21b, s5: 0x7af4, x0: 0x1bc2, memory: {0x600: 62b6, 0x622: 611a, 0x644: 4468, 0x666: 62bb, 0x688: f1bf}}
  - name: at byte 10 to 14
    given: {sp: 0x6aa, a0: 0xc8d6c74812078882, a1: 0x4a6d55e06602be52, a3: 0x6cc, a4: 0xdc9d1cec66e9a156, a5: 0x1f970332f993ca80, a7: 0x6ee, ra: 0x28b0b5b145b80ffe, s0: 0x7052600c17193ed3, memory: {0x6aa: 8288, 0x6cc: 56a1, 0x6ee: fe0f}}
    run: cash [sp], a0, a1, ->a2; cash.rl [a3], a4, a5, ->a6; cash [a7], ra, s0, ->s1
    expect: {a2: 0x8882, a6: 0xa156, s1: 0xffe, memory: {0x6aa: 52be, 0x6cc: 80ca, 0x6ee: d33e}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  run: cash.rl [a0], a1, a2, ->a3
  cases:
  - name: at the start of a line
    given: {a0: 0x540, a1: 0x7167fd0f8ea0abc0, a2: 0x573a13f97a4dbb2c, memory: {0x540: c0ab}}
    expect: {a3: 0xabc0, memory: {0x540: 2cbb}}
  - name: at the end of a line
    given: {a0: 0xa7e, a1: 0xcb31d26c21e5fb90, a2: 0xa727b88052bd0669, memory: {0xa7e: 90fb}}
    run: cash.aq [a0], a1, a2, ->a3
    expect: {a3: 0xfb90, memory: {0xa7e: 6906}}
  - name: at the start of a page
    given: {a0: 0x5000, a1: 0x532a7e527f25bf73, a2: 0x5b0bb65ddd7104d8, memory_size: 32768, memory: {0x5000: 73bf}}
    expect: {a3: 0xbf73, memory: {0x5000: d804}}
  - name: at the end of a page
    given: {a0: 0xeffe, a1: 0x7a59242548c94c23, a2: 0x18509329f8e41801, memory_size: 65536, memory: {0xeffe: 234c}}
    run: cash.aqrl [a0], a1, a2, ->a3
    expect: {a3: 0x4c23, memory: {0xeffe: 0118}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffe, a1: 0x755f0da4afd0111d, a2: 0xc7bbd1f4616c0d59, ring: 1, memory: {0xffe: 1d11}}
    run: cash.aq [a0], a1, a2, ->a3
    expect: {a3: 0x111d, memory: {0xffe: 590d}}
  - name: the end of an application's memory
    given: {a0: 0xbfe, a1: 0xd92804a3a078f479, a2: 0x7252a26c1dbed1d7, ring: 2, memory: {0xbfe: 79f4}}
    run: cash.rl [a0], a1, a2, ->a3
    expect: {a3: 0xf479, memory: {0xbfe: d7d1}}
