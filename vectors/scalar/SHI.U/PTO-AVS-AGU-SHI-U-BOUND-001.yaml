id: PTO-AVS-AGU-SHI-U-BOUND-001
summary: "SHI.U: offsets, crossings, last places"
instruction: SHI.U
origin: avs fill, with the model's results
run: shi.u a0, [a1, 2]
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0xa70f99b00b236690, a0: 0xab2, a1: 0xedbb6c246188f7a2, a2: 0xabf, a3: 0x712e46fca7c304cb, a4: 0x9e3, a5: 0xc41011cd01d6fd2c, a6: 0xfffffffffffffcd9, a7: 0x40da128954b84ebd, ra: 0xf66, memory: {0x4d8: 0b49, 0x766: f185, 0x9e2: 7177, 0xab2: 3bad, 0xac0: c7ee}}
    run: shi.u sp, [a0, 0]; shi.u a1, [a2, 1]; shi.u a3, [a4, -1]; shi.u a5, [a6, 0x7ff]; shi.u a7, [ra, -0x800]
    expect: {memory: {0x4d8: 2cfd, 0x766: bd4e, 0x9e2: cb04, 0xab2: 9066, 0xac0: a2f7}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x2f7e9d760dafc83b, a1: 0x53e, memory: {0x540: 1968}}
    expect: {memory: {0x540: 3bc8}}
  - name: down across a line
    given: {a0: 0x9bc8ee4945bda6d6, a1: 0xa80, memory: {0xa7e: 6596}}
    run: shi.u a0, [a1, -2]
    expect: {memory: {0xa7e: d6a6}}
  - name: up across a page
    given: {a0: 0x237f462416ba53ce, a1: 0x4ffe, memory_size: 32768, memory: {0x5000: d9d8}}
    expect: {memory: {0x5000: ce53}}
  - name: down across a page
    given: {a0: 0xea878ccbcc06db00, a1: 0xf000, memory_size: 65536, memory: {0xeffe: cd9d}}
    run: shi.u a0, [a1, -2]
    expect: {memory: {0xeffe: 00db}}
  - name: up past the top
    given: {a0: 0x413db77ee24b6d9c, a1: -2, memory: {0x2: 79bb}}
    run: shi.u a0, [a1, 4]
    expect: {memory: {0x2: 9c6d}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x3a56f90e112b67f8, a1: 0xff9, memory: {0xffe: e9c1}}
    run: shi.u a0, [a1, 5]
    expect: {memory: {0xffe: f867}}
  - name: the end of an application's memory
    given: {a0: 0xcaf4d5b75836ee51, a1: 0xbfb, ring: 11, memory: {0xbfe: bf98}}
    run: shi.u a0, [a1, 3]
    expect: {memory: {0xbfe: 51ee}}
