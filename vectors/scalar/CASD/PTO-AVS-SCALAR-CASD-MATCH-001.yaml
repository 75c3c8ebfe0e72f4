id: PTO-AVS-SCALAR-CASD-MATCH-001
summary: "CASD: elements, lanes, crossings, last places"
instruction: CASD
origin: avs fill, with the model's results
given: {a3: -91}
run: casd [a0], a1, a2, ->a3
cases:
- rule: Just the element is read and written; a word is sign-extended, and less is not
  cases:
  - name: the smallest
    given: {a0: 0x980, a1: 0x8000000000000000, a2: 0x7fffffffffffffff, memory: {0x97e: f866000000000000 00809870}}
    expect: {a3: 0x8000000000000000, memory: {0x980: ffffffffffffff7f}}
  - name: the largest
    given: {a0: 0x780, a1: 0x7fffffffffffffff, a2: 0x8000000000000000, memory: {0x77e: da94ffffffffffff ff7f06a7}}
    expect: {a3: 0x7fffffffffffffff, memory: {0x780: 0000000000000080}}
  - name: zero
    given: {a0: 0xab0, a2: -1, memory: {0xaae: d044, 0xab8: 5531}}
    expect: {a3: 0, memory: {0xab0: ffffffffffffffff}}
  - name: all ones
    given: {a0: 0xa30, a1: -1, memory: {0xa2e: 2d3effffffffffff fffff91f}}
    expect: {a3: -1, memory: {0xa30: 0000000000000000}}
  - name: mixed bytes
    given: {a0: 0x668, a1: 0xf57bbd568cc75dbe, a2: 0xa8442a97338a241, memory: {0x666: 7c0cbe5dc78c56bd 7bf5a143}}
    expect: {a3: 0xf57bbd568cc75dbe, memory: {0x668: 41a23873a942840a}}
  - name: their complement
    given: {a0: 0x608, a1: 0xa8442a97338a241, a2: 0xf57bbd568cc75dbe, memory: {0x606: a3cb41a23873a942 840a387f}}
    expect: {a3: 0xa8442a97338a241, memory: {0x608: be5dc78c56bd7bf5}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x600, a0: 0xdeb98daa600c86c6, a1: 0x3219548e9f09523e, a3: 0x688, a4: 0xbf5ce5f98e4799c5, a5: 0x5d180b60b89f635d, memory: {0x600: c6860c60aa8db9de, 0x688: c599478ef9e55cbf}}
    run: casd.aq [sp], a0, a1, ->a2; casd [a3], a4, a5, ->a6
    expect: {a2: 0xdeb98daa600c86c6, a6: 0xbf5ce5f98e4799c5, memory: {0x600: 3e52099f8e541932, 0x688: 5d639fb8600b185d}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: at the start of a line
    given: {a0: 0x540, a1: 0x46f82654fe45aee6, a2: 0x6a9b40a2111788d7, memory: {0x540: e6ae45fe5426f846}}
    expect: {a3: 0x46f82654fe45aee6, memory: {0x540: d7881711a2409b6a}}
  - name: at the end of a line
    given: {a0: 0xa78, a1: 0x8dcbb483b438126, a2: 0xdb41728b519dca95, memory: {0xa78: 2681433b48bbdc08}}
    expect: {a3: 0x8dcbb483b438126, memory: {0xa78: 95ca9d518b7241db}}
  - name: at the start of a page
    given: {a0: 0x5000, a1: 0x6c5135fc2ee66bee, a2: 0x6f1b4a2c8831f260, memory_size: 32768, memory: {0x5000: ee6be62efc35516c}}
    run: casd.aq [a0], a1, a2, ->a3
    expect: {a3: 0x6c5135fc2ee66bee, memory: {0x5000: 60f231882c4a1b6f}}
  - name: at the end of a page
    given: {a0: 0xeff8, a1: 0x9b56ce5c1ba474b4, a2: 0x1e15408fbff03981, memory_size: 65536, memory: {0xeff8: b474a41b5cce569b}}
    run: casd.aq [a0], a1, a2, ->a3
    expect: {a3: 0x9b56ce5c1ba474b4, memory: {0xeff8: 8139f0bf8f40151e}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff8, a1: 0x7934f5e59e862138, a2: 0xcbdb1787727642c, memory: {0xff8: 3821869ee5f53479}}
    expect: {a3: 0x7934f5e59e862138, memory: {0xff8: 2c64277778b1bd0c}}
  - name: the end of an application's memory
    given: {a0: 0xbf8, a1: 0x3cddc5b04c305ca6, a2: 0x44a75030960ffa9a, ring: 2, memory: {0xbf8: a65c304cb0c5dd3c}}
    run: casd.aqrl [a0], a1, a2, ->a3
    expect: {a3: 0x3cddc5b04c305ca6, memory: {0xbf8: 9afa0f963050a744}}
