id: AVS-SCALAR-SD-SUB-0590-001
summary: SD.SUB in 0.59.0
instruction: SD.SUB
origin: avs fill, with the model's results
from: 0.59.0
run: sd.sub [a0], a1
expect: {fault: IllegalInstruction}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  given: {a0: 0x978, a1: 0xf4b393eb132dbddd, memory: {0x978: 1477e7e7ae7ff07b}}
  expect: {memory: {0x978: 37b9b9d4c3eb3c87}}
  cases:
  - name: sd.sub [a0], a1
  - name: sd.sub.rl [a0], a1
    run: sd.sub.rl [a0], a1
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x978, a1: 0xf4b393eb132dbddd, memory: {0x978: 1477e7e7ae7ff07b}}
  cases:
  - name: bit 7 inverted
    run: 0x4031508b
  - name: bit 8 inverted
    run: 0x4031510b
  - name: bit 9 inverted
    run: 0x4031520b
  - name: bit 10 inverted
    run: 0x4031540b
  - name: bit 11 inverted
    run: 0x4031580b
  - name: bit 12 inverted
    run: 0x4031400b
  - name: bit 13 inverted
    run: 0x4031700b
  - name: bit 14 inverted
    run: 0x4031100b
  - name: bit 26 inverted
    run: 0x4431500b
  - name: bit 27 inverted
    run: 0x4831500b
  - name: bit 28 inverted
    run: 0x5031500b
  - name: bit 29 inverted
    run: 0x6031500b
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8, for lanes
    given: {sp: 0x600, a0: 0xe0d004bbcb005b42, a1: 0x688, a2: 0x54840d87e9e312df, memory: {0x600: 0423667445509956, 0x688: 7ec62cfda87837a5}}
    run: sd.sub.rl [sp], a0; sd.sub.rl [a1], a2
    expect: {memory: {0x600: c2c765a9894bc975, 0x688: 9fb34913216bb350}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  run: sd.sub.rl [a0], a1
  cases:
  - name: at the start of a line, for crossings
    given: {a0: 0x540, a1: 0xde47f890c09fb900, memory: {0x540: 2b3a7d276734c040}}
    expect: {memory: {0x541: 81dd66d63b7862}}
  - name: at the end of a line, for crossings
    given: {a0: 0xa78, a1: 0xfefa4b6ec71bf19c, memory: {0xa78: 880bedf89db66f88}}
    expect: {memory: {0xa78: ec19d1312f6b7589}}
  - name: at the start of a page, for crossings
    given: {a0: 0x5000, a1: 0x6c7cc39fa7a237e, memory_size: 32768, memory: {0x5000: c3b481d43f66b5ca}}
    expect: {memory: {0x5000: 459107da059aedc3}}
  - name: at the end of a page, for crossings
    given: {a0: 0xeff8, a1: 0x728a6e5510d08123, memory_size: 65536, memory: {0xeff8: 06a1be7d4700b77f}}
    expect: {memory: {0xeff8: e31fee6cf2912c0d}}
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: at the start of 64 KiB, for high-addresses
    given: {a0: 0x10000, a1: 0xd78ebb1520b70b38, memory_size: 131072, memory: {0x10000: ab024bdde73b7eff}}
    expect: {memory: {0x10000: 73f793bcd280ef27}}
  - name: at the end of 64 KiB, for high-addresses
    given: {a0: 0x2fff8, a1: 0x4d635443000e2f16, memory_size: 262144, memory: {0x2fff8: 955b233add096c4d}}
    run: sd.sub.rl [a0], a1
    expect: {memory: {0x2fff8: 7f2c153a9ab50800}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory, for last-places
    given: {a0: 0xff8, a1: 0x99f8c35cdcf1e5cc, ring: 1, memory: {0xff8: 449bcfa187a191a1}}
    expect: {memory: {0xff8: 78b5ddc42ade9807}}
  - name: the end of an application's memory, for last-places
    given: {a0: 0xbf8, a1: 0xf10ab2da15c1de73, ring: 2, memory: {0xbf8: 2ecd4f1277bcd864}}
    expect: {memory: {0xbf8: bbee8dfc9c09ce73}}
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1, for faults
    breaks: access-aligned
    given: {a0: 0x519, a1: 0xc6adaebd0280a7b8, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x519: 86dc4031d6bd0375}}
    expect: {fault: DataAlignment, address: 0x519}
  - name: off by 2, for faults
    breaks: access-aligned
    given: {a0: 0x51a, a1: 0xd39806a2cb9ed0f2, memory: {0x51a: 111ae509d108ff3e}}
    expect: {fault: DataAlignment, address: 0x51a}
  - name: off by 4, for faults
    breaks: access-aligned
    given: {a0: 0x51c, a1: 0x1ef7d4f9eb447dc4, memory: {0x51c: 60a1a2b2e669f10f}}
    run: sd.sub.rl [a0], a1
    expect: {fault: DataAlignment, address: 0x51c}
  - name: misaligned and out of reach, for faults
    breaks: access-aligned
    given: {a0: -1, a1: 0x173d22b47b99a702}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end, for faults
    tags: [memory-bound]
    given: {a0: 0x1000, a1: 0x6804dfe0d59c11a}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory, for faults
    tags: [memory-bound]
    given: {a0: 0xc00, a1: 0xf1f90ec78e5bd1ec, ring: 6, memory: {0xc00: 2634909fffa42c3e}}
    run: sd.sub.rl [a0], a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set, for faults
    tags: [memory-bound]
    given: {a0: 0x100000518, a1: 0x8ef7abe4e2cc2594}
    run: sd.sub.rl [a0], a1
    expect: {fault: DataPage, address: 0x100000518}
  - name: bit 63 set, for faults
    tags: [memory-bound]
    given: {a0: 0x8000000000000518, a1: 0x803b1aa28abd19f1}
    expect: {fault: DataPage, address: 0x8000000000000518}
  - name: the top of the address space, for faults
    tags: [memory-bound]
    given: {a0: -8, a1: 0x2afe2c2793b5e478}
    run: sd.sub.rl [a0], a1
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set, for faults
    tags: [memory-bound]
    given: {a0: 0x8000518, a1: 0x1a73384e069e3bc3}
    expect: {fault: DataPage, address: 0x8000518}
- rule: Just the element is read and written; a word is sign-extended, and less is not
  cases:
  - name: the smallest, for elements
    given: {a0: 0x448, a1: 0x7fffffffffffffff, memory: {0x446: 7c28000000000000 008059c7}}
    expect: {memory: {0x448: 0100000000000000}}
  - name: the largest, for elements
    given: {a0: 0x4f8, a1: 0x8000000000000000, memory: {0x4f6: 2498ffffffffffff ff7f43fa}}
    expect: {memory: {0x4ff: ff}}
  - name: zero, for elements
    given: {a0: 0xae8, a1: -1, memory: {0xae6: 403c, 0xaf0: 3387}}
    expect: {memory: {0xae8: 01}}
  - name: all ones, for elements
    given: {a0: 0x7e0, memory: {0x7de: 923cffffffffffff ffffaaa1}}
    expect: {}
  - name: mixed bytes, for elements
    given: {a0: 0x5a8, a1: 0x3a47053fb263b25c, memory: {0x5a6: 6db2a34d9c4dc0fa b8c5bb4c}}
    expect: {memory: {0x5a8: 479b389b80f5718b}}
  - name: their complement, for elements
    given: {a0: 0x5a0, a1: 0xc5b8fac04d9c4da3, memory: {0x59e: 01905cb263b23f05 473a96c2}}
    expect: {memory: {0x5a0: b964c7647f0a8e74}}
- rule: Memory gets the operation's result at its own width
  given: {sp: 0x800, a1: 0x808, a2: 0x2aaaaaaaaaaaaaab, a3: 0x810, a4: 0x818}
  run: |
    sd.sub [sp], a0
    sd.sub [a1], a2
    sd.sub [a3], a0
    sd.sub [a4], a2
    sd.sub [a5], a0
    sd.sub [a6], a2
    sd.sub [a7], a0
    sd.sub [ra], a2
    sd.sub [s0], a0
    sd.sub [s1], a2
    sd.sub [s2], a0
    sd.sub [s3], a2
    sd.sub [s4], a0
    sd.sub [s5], a2
    sd.sub [s6], a0
    sd.sub [s7], a2
    sd.sub [s8], a0
    sd.sub [x0], a2
    sd.sub [x1], a0
    sd.sub [x2], a2
  cases:
  - name: the limits, 0 and 0 to the largest and 1, for updates
    given: {a2: 1, a4: -1, a5: 0x818, a6: 0x7fffffffffffffff, a7: 0x820, ra: 0x8000000000000000, s0: 0x828, s1: 0x830, s2: 0x838, s3: 0x840, s4: 0x848, s5: 0x850, s6: 0x858, s7: 0x860, s8: 0x868, x0: 0x870, x1: 0x878, x2: 0x880, memory: {0x828: (0100000000000000)*5 (ff)*47 7fffffffffffffff 7f}}
    run: |
      sd.sub [sp], a0
      sd.sub [a1], a2
      sd.sub [a3], a4
      sd.sub [a5], a6
      sd.sub [a7], ra
      sd.sub [s0], a0
      sd.sub [s1], a2
      sd.sub [s2], a4
      sd.sub [s3], a6
      sd.sub [s4], ra
      sd.sub [s5], a0
      sd.sub [s6], a2
      sd.sub [s7], a4
      sd.sub [s8], a6
      sd.sub [x0], ra
      sd.sub [x1], a0
      sd.sub [x2], a2
    expect: {memory: {0x808: ffffffffffffffff 0100000000000000 0100000000000080 0000000000000080, 0x830: 0000000000000000 0200000000000000 0200000000000080 0100000000000080, 0x858: feffffffffffffff 0000000000000000 0000000000000080 ffffffffffffff7f, 0x880: fe}}
  - name: the limits, the largest and -1 to the smallest and the smallest, for updates
    given: {sp: 0x888, a0: -1, a1: 0x890, a2: 0x7fffffffffffffff, a3: 0x898, a4: 0x8000000000000000, a5: 0x8a0, a7: 0x8a8, ra: 1, s0: 0x8b0, s1: 0x8b8, s2: 0x8c0, memory: {0x888: (ffffffffffffff7f)*3 (0000000000000080)*5}}
    run: sd.sub [sp], a0; sd.sub [a1], a2; sd.sub [a3], a4; sd.sub [a5], a6; sd.sub [a7], ra; sd.sub [s0], a0; sd.sub [s1], a2; sd.sub [s2], a4
    expect: {memory: {0x888: 0000000000000080 0000000000000000 ffffffffffffffff, 0x8a8: ffffffffffffff7f 0100000000000080 0100000000000000 0000000000000000}}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword, for updates
    given: {a0: 1, a2: 0x810, a3: 0x80000000, a5: -1, a6: 0x820, a7: 0x828, ra: 0x100000000, s0: 0x830, s1: 0x8000000000000000, s2: 0x838, memory: {0x800: ffffff7f00000000 ffffffff00000000 0000008000000000 00000080ffffffff 0000000001000000 01, 0x837: 80}}
    run: sd.sub [sp], a0; sd.sub [a1], a0; sd.sub [a2], a3; sd.sub [a4], a5; sd.sub [a6], a0; sd.sub [a7], ra; sd.sub [s0], s1; sd.sub [s2], s1
    expect: {memory: {0x800: feffff7f00000000 fe, 0x813: 0000000000010000 80ffffffffffffff ff00000000010000 00ffffffff000000 0000000000000000 0000000080}}
  - name: mixed bits, positive and one value to negative and its complement, for updates
    given: {a0: 0x544375ed82036884, a2: 0xabbc8a127dfc977b, memory: {0x800: 45d58c0f376a4873 45d58c0f376a4873 ba2a73f0c895b78c ba2a73f0c895b78c}}
    run: &run1 sd.sub [sp], a0; sd.sub [a1], a2; sd.sub [a3], a0; sd.sub [a4], a2
    expect: {memory: {0x800: c16c898d49f4041f ca3d909124e08bc7 36c26f6edb1f7438 3f937672b60bfbe0}}
  - name: a borrow that ends at bit 1 to 20, for updates
    given: {a0: 0x5555555555555555, a5: 0x820, a6: 0x828, a7: 0x830, ra: 0x838, s0: 0x840, s1: 0x848, s2: 0x850, s3: 0x858, s4: 0x860, s5: 0x868, s6: 0x870, s7: 0x878, s8: 0x880, x0: 0x888, x1: 0x890, x2: 0x898, memory: {0x800: aaaaaaaaaaaaaaaa 56555555555555d5 acaaaaaaaaaaaaaa 5a555555555555d5 b4aaaaaaaaaaaaaa 6a555555555555d5 d4aaaaaaaaaaaaaa aa555555555555d5 54abaaaaaaaaaaaa aa565555555555d5 54adaaaaaaaaaaaa aa5a5555555555d5 54b5aaaaaaaaaaaa aa6a5555555555d5 54d5aaaaaaaaaaaa aaaa5555555555d5 5455abaaaaaaaaaa aaaa5655555555d5 5455adaaaaaaaaaa aaaa5a55555555d5}}
    expect: {memory: {0x800: 5555555555555555 abaaaaaaaaaaaaaa 5755555555555555 afaaaaaaaaaaaaaa 5f55555555555555 bfaaaaaaaaaaaaaa 7f55555555555555 ffaaaaaaaaaaaaaa ff55555555555555 ffabaaaaaaaaaaaa ff57555555555555 ffafaaaaaaaaaaaa ff5f555555555555 ffbfaaaaaaaaaaaa ff7f555555555555 ffffaaaaaaaaaaaa ffff555555555555 ffffabaaaaaaaaaa ffff575555555555 ffffafaaaaaaaaaa}}
  - name: a borrow that ends at bit 21 to 40, for updates
    given: {sp: 0x8a0, a0: 0x5555555555555555, a1: 0x8a8, a3: 0x8b0, a4: 0x8b8, a5: 0x8c0, a6: 0x8c8, a7: 0x8d0, ra: 0x8d8, s0: 0x8e0, s1: 0x8e8, s2: 0x8f0, s3: 0x8f8, s4: 0x900, s5: 0x908, s6: 0x910, s7: 0x918, s8: 0x920, x0: 0x928, x1: 0x930, x2: 0x938, memory: {0x8a0: 5455b5aaaaaaaaaa aaaa6a55555555d5 5455d5aaaaaaaaaa aaaaaa55555555d5 545555abaaaaaaaa aaaaaa56555555d5 545555adaaaaaaaa aaaaaa5a555555d5 545555b5aaaaaaaa aaaaaa6a555555d5 545555d5aaaaaaaa aaaaaaaa555555d5 54555555abaaaaaa aaaaaaaa565555d5 54555555adaaaaaa aaaaaaaa5a5555d5 54555555b5aaaaaa aaaaaaaa6a5555d5 54555555d5aaaaaa aaaaaaaaaa5555d5}}
    expect: {memory: {0x8a0: ffff5f5555555555 ffffbfaaaaaaaaaa ffff7f5555555555 ffffffaaaaaaaaaa ffffff5555555555 ffffffabaaaaaaaa ffffff5755555555 ffffffafaaaaaaaa ffffff5f55555555 ffffffbfaaaaaaaa ffffff7f55555555 ffffffffaaaaaaaa ffffffff55555555 ffffffffabaaaaaa ffffffff57555555 ffffffffafaaaaaa ffffffff5f555555 ffffffffbfaaaaaa ffffffff7f555555 ffffffffffaaaaaa}}
  - name: a borrow that ends at bit 41 to 60, for updates
    given: {sp: 0x940, a0: 0x5555555555555555, a1: 0x948, a3: 0x950, a4: 0x958, a5: 0x960, a6: 0x968, a7: 0x970, ra: 0x978, s0: 0x980, s1: 0x988, s2: 0x990, s3: 0x998, s4: 0x9a0, s5: 0x9a8, s6: 0x9b0, s7: 0x9b8, s8: 0x9c0, x0: 0x9c8, x1: 0x9d0, x2: 0x9d8, memory: {0x940: 5455555555abaaaa aaaaaaaaaa5655d5 5455555555adaaaa aaaaaaaaaa5a55d5 5455555555b5aaaa aaaaaaaaaa6a55d5 5455555555d5aaaa aaaaaaaaaaaa55d5 545555555555abaa aaaaaaaaaaaa56d5 545555555555adaa aaaaaaaaaaaa5ad5 545555555555b5aa aaaaaaaaaaaa6ad5 545555555555d5aa aaaaaaaaaaaaaad5 54555555555555ab aaaaaaaaaaaaaad6 54555555555555ad aaaaaaaaaaaaaada}}
    expect: {memory: {0x940: ffffffffff555555 ffffffffffabaaaa ffffffffff575555 ffffffffffafaaaa ffffffffff5f5555 ffffffffffbfaaaa ffffffffff7f5555 ffffffffffffaaaa ffffffffffff5555 ffffffffffffabaa ffffffffffff5755 ffffffffffffafaa ffffffffffff5f55 ffffffffffffbfaa ffffffffffff7f55 ffffffffffffffaa ffffffffffffff55 ffffffffffffffab ffffffffffffff57 ffffffffffffffaf}}
  - name: a borrow that ends at bit 61 to 64, for updates
    given: {sp: 0x9e0, a0: 0x5555555555555555, a1: 0x9e8, a3: 0x9f0, a4: 0x9f8, memory: {0x9e0: 54555555555555b5 aaaaaaaaaaaaaaea 54555555555555d5 aaaaaaaaaaaaaa2a}}
    run: *run1
    expect: {memory: {0x9e0: ffffffffffffff5f ffffffffffffffbf ffffffffffffff7f ffffffffffffffff}}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  cases:
  - name: with a reservation, for kept-reservation
    breaks: access-aligned
    given: {a0: 0x551, a1: 1, reservation: 0x540, memory: {0x551: ffffffffffffffff}}
    expect: {fault: DataAlignment, address: 0x551}
- rule: What the instruction does not name stays as it is
  cases:
  - name: among other values, for bystanders
    given: {sp: -1, a0: 0x580, a1: 0x8f6bcd3e0f4894e0, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x580: cd3ae5a1def006f4}}
    expect: {memory: {0x580: eda59c92a0239b64}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10, for every-code
    given: {sp: 0x780, a0: 0x6e8, a1: 0x598, a2: 0x6f0, a3: 0x678, a4: 0x490, a5: 0x460, a6: 0xac8, a7: 0x980, ra: 0x878, s0: 0x8a8, s2: 0x8d6e41bee080b61f, s3: 0x3ca17369e66a0a32, s4: 0xd5e50571aaf8cbdf, s5: 0x2f80f493977ef001, s6: 0x5e3025734e83bb86, s7: 0x8c8355406f978a45, s8: 0xd835c193b2a6cd02, x0: 0x655e8c374974cd55, x1: 0xa69e901ab2887584, x2: 0xc600ac71ef47a5ec, x3: 0x94d2f02254242714, memory: {0x460: fb9691ab9cd1b254, 0x490: 99cbd2b2a47ccfc2, 0x598: c6f9354bd1ed36ef, 0x678: 2402b910061fa438, 0x6e8: 24f6cea05289eba7 ec6d362bb5017cb1, 0x780: 17e23caeb79fec8f, 0x878: e1d76842257e4657, 0x8a8: ba4738effb340ba8, 0x980: 7f91801d267fe687, 0xac8: 752586653ac8afa5}}
    run: |
      sd.sub [sp], s2
      sd.sub.rl [a0], s3
      sd.sub [a1], s4
      sd.sub.rl [a2], s5
      sd.sub [a3], s6
      sd.sub.rl [a4], s7
      sd.sub [a5], s8
      sd.sub.rl [a6], x0
      sd.sub [a7], x1
      sd.sub.rl [ra], x2
      sd.sub [s0], x3
    expect: {memory: {0x460: f9c9eaf808107d7c, 0x490: 54413b4364274c36, 0x598: e72d3da05fe85119, 0x678: 9e4635c292f973da, 0x6e8: f2eb64bae8154a6b eb7db793210dfb81, 0x780: f82bbccdf85d7e02, 0x878: f5312153b3d14591, 0x8a8: a620149bd9443813, 0x980: fb1bf86a0bef47e1, 0xac8: 2058111c033c5140}}
  - name: turns 11 to 21, for every-code
    given: {sp: 0xc2a2515315f9c247, a0: 0xeba4c6de642d4b22, a1: 0xd842051765e94580, a2: 0x3a698c5dd7766489, a3: 0xbf496f662e058c91, a4: 0x10d1803691a5c244, a5: 0x4cb8552338bf4790, a6: 0x5d85cc6066933c04, a7: 0x1514359767adf325, ra: 0x6b8e52f9c1727866, s0: 0x941ea843d531970f, s1: 0xad0, s2: 0x458, s3: 0x8f8, s4: 0x788, s5: 0x8f0, s6: 0x7e0, s7: 0x8a0, s8: 0x6e8, x0: 0x800, x1: 0x6c0, x2: 0x4d0, memory: {0x458: 437b6bfeff9cb552, 0x4d0: c47ddd82346f8a9b, 0x6c0: 78837afa4e198d15, 0x6e8: dfd4644ca2398457, 0x788: 8f47dfcdc27383a4, 0x7e0: 9b81484481b1ffab, 0x800: ca141e722b028385, 0x8a0: fb8dbbd12a3db7f3, 0x8f0: e6e7145db94a6641 4e3426a7c4785c05, 0xad0: 5fd77a387a1a1cf4}}
    run: |
      sd.sub.rl [s1], sp
      sd.sub [s2], a0
      sd.sub.rl [s3], a1
      sd.sub [s4], a2
      sd.sub.rl [s5], a3
      sd.sub [s6], a4
      sd.sub.rl [s7], a5
      sd.sub [s8], a6
      sd.sub.rl [x0], a7
      sd.sub [x1], ra
      sd.sub.rl [x2], s0
    expect: {memory: {0x458: 21303e9a21d61067, 0x4d0: b5e6abadf0c66b07, 0x6c0: 120b083955c6fea9, 0x6e8: db98d1e5416dfef9, 0x788: 06e368f664e7196a, 0x7e0: 57bfa2b24a312e9b, 0x800: a521700a94cc6e70, 0x8a0: 6b46fc9807e8fea6, 0x8f0: 555b0f2f53db1c82 ceee3c41ad731a2d, 0xad0: 1815812227c97931}}
  - name: turns 22 to 26, for every-code
    given: {sp: 0x658, s1: 0x9ceb4fd6ddef2922, s2: 0xf32a7c803dd224b1, x3: 0x4d8, t: [0x938, 0x9a0, 0x838], u: [28, 0xe686d68be7da64eb, 0xe0129c3231a35678, 0x67c47206ba534a75], memory: {0x4d8: d9fcfbb011f2eee0, 0x658: ac5474e420cafbde, 0x838: 63a6dbdf1dea5045, 0x938: 0397dc0a5dea5c7d, 0x9a0: 980398eee52ce62e}}
    run: sd.sub [x3], s1; sd.sub.rl [sp], s2; sd.sub [t#1], u#2; sd.sub.rl [t#2], u#3; sd.sub [t#3], u#4
    expect: {memory: {0x4d8: b7d30cd33aa20344, 0x658: fb2fa2a6a04dd1eb, 0x838: ee5b882517788cdd, 0x938: 18320223d113d696, 0x9a0: 20adf4bcb390d34e}}
  - name: turns 27 to 29, for every-code
    given: {t: [0x66c315dc463d0ce9, 0x33c1628c60913ff1, 0x4c5c33713b1e46bc, 0x480], u: [0x740, 0x688], memory: {0x480: 8b4a4739f7385536, 0x688: 499b12c894c37641, 0x740: bab84a3b268f03cb}}
    run: sd.sub.rl [t#4], t#1; sd.sub [u#1], t#2; sd.sub.rl [u#2], t#3
    expect: {memory: {0x480: a23d0af31a2392cf, 0x688: 8d54f48c23901af5, 0x740: c978b9da992c4297}}
  - name: turns 30 to 31, for every-code
    given: {t: [24, 25, 26, 0x77fa0bb6dacdb22b], u: [0xd6f7ca0ab83a785a, 29, 0x898, 0x5b0], memory: {0x5b0: 916a8a52bc1083bb, 0x898: f10e78f76bb2a8c0}}
    run: sd.sub [u#3], t#4; sd.sub.rl [u#4], u#1
    expect: {memory: {0x5b0: 37f24f9ab1468be4, 0x898: c65caa1cb5a6ae48}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1, for own-queue
    given: {t: [0x618], memory: {0x618: e40968d26fc687b6}}
    run: sd.sub [t#1], t#1
    expect: {memory: {0x618: cc03}}
  - name: all from t#4, for own-queue
    given: {t: [24, 25, 26, 0xa10], memory: {0xa10: 522f602e8c6d3248}}
    run: sd.sub [t#4], t#4
    expect: {memory: {0xa10: 4225}}
  - name: all from u#1, for own-queue
    given: {u: [0x880], memory: {0x880: 3879c68874f37c70}}
    run: sd.sub.rl [u#1], u#1
    expect: {memory: {0x880: b870}}
  - name: all from u#4, for own-queue
    given: {u: [28, 29, 30, 0xaf8], memory: {0xaf8: 074298f04237ae28}}
    run: sd.sub [u#4], u#4
    expect: {memory: {0xaf8: 0f37}}
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of sd.smax.rl [s4], a5, for encoding
    given: {a5: 0x882e1eb786b04802, s4: 0x9c8, memory: {0x9c8: 2395931dd1d1e339}}
    run: sd.sub.rl [s4], a5
    expect: {memory: {0x9c8: 214de39619b3b5b1}}
  - name: the fields of sd.smax.rl [a4], s5, for encoding
    given: {a4: 0x8e0, s5: 0x3925af7bd3cf4735, memory: {0x8e0: 678991ed8bb9e49a}}
    run: sd.sub.rl [a4], s5
    expect: {memory: {0x8e0: 3242c219100abf61}}
  - name: the fields of sd.smax [a3], u#2, for encoding
    given: {a3: 0x730, u: [28, 0x1ff98fc30e77180c], memory: {0x730: e4351735b66f0817}}
    run: sd.sub [a3], u#2
    expect: {memory: {0x730: d81da026f3df0ef7}}
  - name: the fields of sd.smax.rl [s5], s0, for encoding
    given: {s0: 0xa88fc2356f3c58ac, s5: 0x578, memory: {0x578: 3ecfedf7972e0b79}}
    run: sd.sub.rl [s5], s0
    expect: {memory: {0x578: 9276b188626c7bd0}}
  - name: the fields of sd.smax [t#4], t#3, for encoding
    given: {t: [24, 25, 0xcd20ff65f76aee88, 0x490], memory: {0x490: b81f26e88b769422}}
    run: sd.sub [t#4], t#3
    expect: {memory: {0x490: 3031bbf025777355}}
  - name: the fields of sd.smax [t#1], a2, for encoding
    given: {a2: 0x88ea26fc158f7c8e, t: [0x968], memory: {0x968: 60b76ab89b514507}}
    run: sd.sub [t#1], a2
    expect: {memory: {0x968: d23adba29f2a5b7e}}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U, for routing
    given: {t: [24, 25, 26, 0x760], u: [28, 29, 30, 0xa2ddf1c4a31c5176], memory: {0x760: c5ca369cf1cdc597}}
    run: sd.sub [t#4], u#4
    expect: {memory: {0x760: 4f791af92cdce7f4}}
  - name: full queues, U to T, for routing
    given: {t: [24, 25, 26, 0x7df392f77338b957], u: [28, 29, 30, 0x670], memory: {0x670: 68f4ea24d5a407a2}}
    run: sd.sub.rl [u#4], t#4
    expect: {memory: {0x670: 113bb2b1dd111424}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source, for aliasing
    given: {x3: 0x4c0, memory: {0x4c0: 4917d4747c041497}}
    run: sd.sub.rl [x3], x3
    expect: {memory: {0x4c0: 8912}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero, for nowhere
    given: {a0: 0x41156de36a8b268f, memory: {0x0: d4e3427a50677021}}
    run: sd.sub [zero], a0
    expect: {memory: {0x0: 45bdb70f6df95ae0}}
  - name: SrcR is zero, for nowhere
    given: {a0: 0x750, memory: {0x750: 18a9d13e238bd08b}}
    run: sd.sub [a0], zero
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x8b8, a1: 0x1851b7f756e43934}
  cases:
  - name: SrcL is t#1, for missing-entries
    given: {u: [28, 29, 30, 31], memory: {0x8b8: d8e6ba16293998af}}
    run: sd.sub [t#1], u#2
  - name: SrcL is t#2, for missing-entries
    given: {t: [24], memory: {0x8b8: d8e6ba16293998af}}
    run: sd.sub [t#2], a1
  - name: SrcL is t#3, for missing-entries
    given: {t: [24, 25], memory: {0x8b8: d8e6ba16293998af}}
    run: sd.sub [t#3], a1
  - name: SrcL is t#4, for missing-entries
    given: {t: [24, 25, 26], memory: {0x8b8: d8e6ba16293998af}}
    run: sd.sub [t#4], a1
  - name: SrcL is u#1, for missing-entries
    given: {t: [24, 25, 26, 27], memory: {0x8b8: d8e6ba16293998af}}
    run: sd.sub [u#1], t#2
  - name: SrcL is u#2, for missing-entries
    given: {u: [28], memory: {0x8b8: d8e6ba16293998af}}
    run: sd.sub [u#2], a1
  - name: SrcL is u#3, for missing-entries
    given: {u: [28, 29], memory: {0x8b8: d8e6ba16293998af}}
    run: sd.sub [u#3], a1
  - name: SrcL is u#4, for missing-entries
    given: {u: [28, 29, 30], memory: {0x8b8: d8e6ba16293998af}}
    run: sd.sub [u#4], a1
  - name: SrcR is t#1, for missing-entries
    given: {a0: 0x668, a1: 0xf93ad466f15848eb, u: [28, 29, 30, 31], memory: {0x668: ae865888ebf86cb8}}
    run: sd.sub [u#1], t#1
  - name: SrcR is t#2, for missing-entries
    given: {a0: 0x668, a1: 0xf93ad466f15848eb, t: [24], memory: {0x668: ae865888ebf86cb8}}
    run: sd.sub [a0], t#2
  - name: SrcR is t#3, for missing-entries
    given: {a0: 0x668, a1: 0xf93ad466f15848eb, t: [24, 25], memory: {0x668: ae865888ebf86cb8}}
    run: sd.sub [a0], t#3
  - name: SrcR is t#4, for missing-entries
    given: {a0: 0x668, a1: 0xf93ad466f15848eb, t: [24, 25, 26], memory: {0x668: ae865888ebf86cb8}}
    run: sd.sub [a0], t#4
  - name: SrcR is u#1, for missing-entries
    given: {a0: 0x668, a1: 0xf93ad466f15848eb, t: [24, 25, 26, 27], memory: {0x668: ae865888ebf86cb8}}
    run: sd.sub [t#1], u#1
  - name: SrcR is u#2, for missing-entries
    given: {a0: 0x668, a1: 0xf93ad466f15848eb, u: [28], memory: {0x668: ae865888ebf86cb8}}
    run: sd.sub [a0], u#2
  - name: SrcR is u#3, for missing-entries
    given: {a0: 0x668, a1: 0xf93ad466f15848eb, u: [28, 29], memory: {0x668: ae865888ebf86cb8}}
    run: sd.sub [a0], u#3
  - name: SrcR is u#4, for missing-entries
    given: {a0: 0x668, a1: 0xf93ad466f15848eb, u: [28, 29, 30], memory: {0x668: ae865888ebf86cb8}}
    run: sd.sub [a0], u#4
- rule: Only a write to the line ends a reservation
  given: {tpc: 0xfc, a0: 0x800, a1: 1}
  run: lr.d [s0], ->zero; sd.sub [a0], a1; sc.d s0, [s0], ->t
  cases:
  - name: in the reserved line
    given: {s0: 0x800, memory: {0x800: 7b7224c21a4a4b63}}
    expect: {t: [1], memory: {0x800: 7a}}
  - name: just past it
    given: {s0: 0x7c0, memory: {0x800: bb4a4b83dccc13dd}}
    expect: {t: [0], memory: {0x7c0: c007, 0x800: ba}}
