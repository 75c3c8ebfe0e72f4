id: AVS-SCALAR-SH-SUB-0590-001
summary: SH.SUB in 0.59.0
instruction: SH.SUB
origin: avs fill, with the model's results
from: 0.59.0
run: sh.sub [a0], a1
expect: {fault: IllegalInstruction}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  given: {a0: 0x8e0, a1: 0x8b3bdaf4415d1f89, memory: {0x8e0: 33cd}}
  expect: {memory: {0x8e0: aaad}}
  cases:
  - name: sh.sub [a0], a1
  - name: sh.sub.rl [a0], a1
    run: sh.sub.rl [a0], a1
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x8e0, a1: 0x8b3bdaf4415d1f89, memory: {0x8e0: 33cd}}
  cases:
  - name: bit 7 inverted
    run: 0xc031508b
  - name: bit 8 inverted
    run: 0xc031510b
  - name: bit 9 inverted
    run: 0xc031520b
  - name: bit 10 inverted
    run: 0xc031540b
  - name: bit 11 inverted
    run: 0xc031580b
  - name: bit 12 inverted
    run: 0xc031400b
  - name: bit 13 inverted
    run: 0xc031700b
  - name: bit 14 inverted
    run: 0xc031100b
  - name: bit 26 inverted
    run: 0xc431500b
  - name: bit 27 inverted
    run: 0xc831500b
  - name: bit 28 inverted
    run: 0xd031500b
  - name: bit 29 inverted
    run: 0xe031500b
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 14, for lanes
    given: {sp: 0x600, a0: 0xdd4ceccab6f78193, a1: 0x622, a2: 0xa6f64b6cde56ceb4, a3: 0x644, a4: 0x93c741c01ca0cb81, a5: 0x666, a6: 0x6d835fc588a150f7, a7: 0x688, ra: 0x57336b49dbd51ff3, s0: 0x6aa, s1: 0x2f1129f1086fb55a, s2: 0x6cc, s3: 0x674f7a5bbeb09418, s4: 0x6ee, s5: 0x9bd40bc705ae226c, memory: {0x600: 7c5e, 0x622: 09d6, 0x644: 8f8a, 0x666: eb53, 0x688: 9c24, 0x6aa: 0f8f, 0x6cc: 44d4, 0x6ee: 4c3e}}
    run: sh.sub [sp], a0; sh.sub.rl [a1], a2; sh.sub [a3], a4; sh.sub.rl [a5], a6; sh.sub [a7], ra; sh.sub.rl [s0], s1; sh.sub [s2], s3; sh.sub [s4], s5
    expect: {memory: {0x600: e9dc, 0x622: 5507, 0x644: 0ebf, 0x666: f402, 0x688: a904, 0x6aa: b5d9, 0x6cc: 2c40, 0x6ee: e01b}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  run: sh.sub.rl [a0], a1
  cases:
  - name: at the start of a line, for crossings
    given: {a0: 0x540, a1: 0x49ffdd175ba5b280, memory: {0x540: c92c}}
    expect: {memory: {0x540: 497a}}
  - name: at the end of a line, for crossings
    given: {a0: 0xa7e, a1: 0xf402323e52cbd128, memory: {0xa7e: 05cb}}
    run: sh.sub [a0], a1
    expect: {memory: {0xa7e: ddf9}}
  - name: at the start of a page, for crossings
    given: {a0: 0x5000, a1: 0xaef0e42eb1b9634f, memory_size: 32768, memory: {0x5000: 84fc}}
    expect: {memory: {0x5000: 3599}}
  - name: at the end of a page, for crossings
    given: {a0: 0xeffe, a1: 0x46796ed30bf309aa, memory_size: 65536, memory: {0xeffe: 73dd}}
    expect: {memory: {0xeffe: c9d3}}
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: at the start of 64 KiB, for high-addresses
    given: {a0: 0x10000, a1: 0x75cf6c85e901e337, memory_size: 131072, memory: {0x10000: 0c3d}}
    expect: {memory: {0x10000: d559}}
  - name: at the end of 64 KiB, for high-addresses
    given: {a0: 0x2fffe, a1: 0x8886b6b5a41d7f5, memory_size: 262144, memory: {0x2fffe: 8a3a}}
    run: sh.sub.rl [a0], a1
    expect: {memory: {0x2fffe: 9562}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory, for last-places
    given: {a0: 0xffe, a1: 0x4a58a3c04d6310ae, ring: 1, memory: {0xffe: d688}}
    run: sh.sub.rl [a0], a1
    expect: {memory: {0xffe: 2878}}
  - name: the end of an application's memory, for last-places
    given: {a0: 0xbfe, a1: 0xd01b470095dedcb0, ring: 2, memory: {0xbfe: 60f2}}
    expect: {memory: {0xbfe: b015}}
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1, for faults
    breaks: access-aligned
    given: {a0: 0x4e9, a1: 0x79e32a3613545305, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x4e9: 179f}}
    expect: {fault: DataAlignment, address: 0x4e9}
  - name: misaligned and out of reach, for faults
    breaks: access-aligned
    given: {a0: -1, a1: 0x7952f1389c4e3b5b}
    run: sh.sub.rl [a0], a1
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end, for faults
    tags: [memory-bound]
    given: {a0: 0x1000, a1: 0x63e570ad3b3d92f6}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory, for faults
    tags: [memory-bound]
    given: {a0: 0xc00, a1: 0x3aa3f1081dd17d8, ring: 7, memory: {0xc00: 27a7}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set, for faults
    tags: [memory-bound]
    given: {a0: 0x1000004e8, a1: 0x2c709114c9a3c523}
    run: sh.sub.rl [a0], a1
    expect: {fault: DataPage, address: 0x1000004e8}
  - name: bit 63 set, for faults
    tags: [memory-bound]
    given: {a0: 0x80000000000004e8, a1: 0xf21a424b1eb4b582}
    expect: {fault: DataPage, address: 0x80000000000004e8}
  - name: the top of the address space, for faults
    tags: [memory-bound]
    given: {a0: -2, a1: 0xa3faf17f2bafb60f}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
  - name: another high bit set, for faults
    tags: [memory-bound]
    given: {a0: 0x10000000000004e8, a1: 0x90f0750aeaf5039a}
    expect: {fault: DataPage, address: 0x10000000000004e8}
- rule: Just the element is read and written; a word is sign-extended, and less is not
  cases:
  - name: the smallest, for elements
    given: {a0: 0x986, a1: 0xcbf5ea836dbf7fff, memory: {0x984: 7d4c0080ea14}}
    expect: {memory: {0x986: 0100}}
  - name: the largest, for elements
    given: {a0: 0x968, a1: 0x41dadb970c878000, memory: {0x966: 3115ff7f9a76}}
    expect: {memory: {0x969: ff}}
  - name: zero, for elements
    given: {a0: 0x63c, a1: 0x5d9e8a4a2487ffff, memory: {0x63a: 97500000413c}}
    expect: {memory: {0x63c: 01}}
  - name: all ones, for elements
    given: {a0: 0x4a6, a1: 0xe1549a15ae690000, memory: {0x4a4: ed9bffff970d}}
    expect: {}
  - name: mixed bytes, for elements
    given: {a0: 0x64e, a1: 0x996c66df3c0f2ec3, memory: {0x64c: a9263cd13a42}}
    expect: {memory: {0x64e: 79a2}}
  - name: their complement, for elements
    given: {a0: 0x9dc, a1: 0x3a45a1923105d13c, memory: {0x9da: c514c32e9bf4}}
    expect: {memory: {0x9dc: 875d}}
- rule: Memory gets the operation's result at its own width
  given: {sp: 0x800, a1: 0x802, a3: 0x804, a4: 0x806}
  cases:
  - name: the limits, 0 and 0 to the largest and 1, for updates
    given: {a0: 0xa8d07432dbe90000, a2: 0xc8c5c3965a4b0001, a4: 0x4bf357f9cdbfffff, a5: 0x806, a6: 0xf8974c353cc37fff, a7: 0x808, ra: 0x1f56507a4af58000, s0: 0x80a, s1: 0x80c, s2: 0x80e, s3: 0x810, s4: 0x812, s5: 0x814, s6: 0x816, s7: 0x818, s8: 0x81a, x0: 0x81c, x1: 0x81e, x2: 0x820, memory: {0x80a: 0100010001000100 0100ffffffffffff ffffffffff7fff7f}}
    run: |
      sh.sub [sp], a0
      sh.sub [a1], a2
      sh.sub [a3], a4
      sh.sub [a5], a6
      sh.sub [a7], ra
      sh.sub [s0], a0
      sh.sub [s1], a2
      sh.sub [s2], a4
      sh.sub [s3], a6
      sh.sub [s4], ra
      sh.sub [s5], a0
      sh.sub [s6], a2
      sh.sub [s7], a4
      sh.sub [s8], a6
      sh.sub [x0], ra
      sh.sub [x1], a0
      sh.sub [x2], a2
    expect: {memory: {0x802: ffff010001800080 0100000002000280 0180fffffeff0000 0080ff7fff7ffe}}
  - name: the limits, the largest and -1 to the smallest and the smallest, for updates
    given: {sp: 0x822, a0: 0x4bf357f9cdbfffff, a1: 0x824, a2: 0xf8974c353cc37fff, a3: 0x826, a4: 0x1f56507a4af58000, a5: 0x828, a6: 0xa8d07432dbe90000, a7: 0x82a, ra: 0xc8c5c3965a4b0001, s0: 0x82c, s1: 0x82e, s2: 0x830, memory: {0x822: ff7fff7fff7f0080 0080008000800080}}
    run: sh.sub [sp], a0; sh.sub [a1], a2; sh.sub [a3], a4; sh.sub [a5], a6; sh.sub [a7], ra; sh.sub [s0], a0; sh.sub [s1], a2; sh.sub [s2], a4
    expect: {memory: {0x822: 00800000ffff0080 ff7f018001000000}}
  - name: mixed bits, positive and one value to negative and its complement, for updates
    given: {a0: 0xb6e3e08927475f0b, a2: 0x15350996ae39a0f4, memory: {0x800: 817981797e867e86}}
    run: sh.sub [sp], a0; sh.sub [a1], a2; sh.sub [a3], a0; sh.sub [a4], a2
    expect: {memory: {0x800: 761a8dd873278ae5}}
  - name: a borrow that ends at bit 1 to 16, for updates
    given: {a0: 0xc60fcbcdcb795555, a2: 0xcb2ab182f5b92aab, a5: 0x808, a6: 0x80a, a7: 0x80c, ra: 0x80e, s0: 0x810, s1: 0x812, s2: 0x814, s3: 0x816, s4: 0x818, s5: 0x81a, s6: 0x81c, s7: 0x81e, memory: {0x800: aaaa56d5acaa5ad5 b4aa6ad5d4aaaad5 54abaad654adaada 54b5aaea54d5aa2a}}
    run: |
      sh.sub [sp], a0
      sh.sub [a1], a2
      sh.sub [a3], a0
      sh.sub [a4], a2
      sh.sub [a5], a0
      sh.sub [a6], a2
      sh.sub [a7], a0
      sh.sub [ra], a2
      sh.sub [s0], a0
      sh.sub [s1], a2
      sh.sub [s2], a0
      sh.sub [s3], a2
      sh.sub [s4], a0
      sh.sub [s5], a2
      sh.sub [s6], a0
      sh.sub [s7], a2
    expect: {memory: {0x800: 5555abaa5755afaa 5f55bfaa7f55ffaa ff55ffabff57ffaf ff5fffbfff7fffff}}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  cases:
  - name: with a reservation, for kept-reservation
    breaks: access-aligned
    given: {a0: 0x6c1, a1: 1, reservation: 0x6c0, memory: {0x6c1: ffff}}
    expect: {fault: DataAlignment, address: 0x6c1}
- rule: What the instruction does not name stays as it is
  cases:
  - name: among other values, for bystanders
    given: {sp: -1, a0: 0x8e8, a1: 0xe33be605014cd7c3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x8e8: bf83}}
    run: sh.sub.rl [a0], a1
    expect: {memory: {0x8e8: fcab}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10, for every-code
    given: {sp: 0x512, a0: 0x768, a1: 0xa26, a2: 0x67a, a3: 0x524, a4: 0x5dc, a5: 0x504, a6: 0x4c6, a7: 0x674, ra: 0x6a0, s0: 0x83c, s2: 0x1560cd35136ff420, s3: 0x8ec28c80be3baff2, s4: 0xff6eb6114acc27ff, s5: 0x512ea0ffe3055aa8, s6: 0xfc5c8c24f2e5d5a4, s7: 0x723b738a7bae7146, s8: 0x44243233d2786f53, x0: 0xe7cb6ed88902c60f, x1: 0x129748ccf0c2690, x2: 0x7a79660ffc233dd7, x3: 0xd6f8569f1db9618a, memory: {0x4c6: dcb2, 0x504: 15f5, 0x512: 4d22, 0x524: 7303, 0x5dc: a70e, 0x674: 3e4c00000000d05b, 0x6a0: a4c1, 0x768: 09d6, 0x83c: bb10, 0xa26: efb1}}
    run: |
      sh.sub [sp], s2
      sh.sub.rl [a0], s3
      sh.sub [a1], s4
      sh.sub.rl [a2], s5
      sh.sub [a3], s6
      sh.sub.rl [a4], s7
      sh.sub [a5], s8
      sh.sub.rl [a6], x0
      sh.sub [a7], x1
      sh.sub.rl [ra], x2
      sh.sub [s0], x3
    expect: {memory: {0x4c6: cdec, 0x504: c285, 0x512: 2d2e, 0x524: cf2d, 0x5dc: 619d, 0x674: ae25000000002801, 0x6a0: cd83, 0x768: 1726, 0x83c: 31af, 0xa26: f089}}
  - name: turns 11 to 21, for every-code
    given: {sp: 0x7a599455de99b89d, a0: 0x23991981ad23d7c, a1: 0xd436502a8a2027b6, a2: 0xd1258e808b8e5490, a3: 0x42720006075693b, a4: 0x3debd16cb3e3e1f4, a5: 0x3843e6767bdeb137, a6: 0x26182d9f41164bf, a7: 0x86b8f4b2bcbe0b12, ra: 0xf6cfd1bbaf92acd6, s0: 0x7a2d9a290c4a671d, s1: 0x938, s2: 0x964, s3: 0xae6, s4: 0x878, s5: 0x618, s6: 0xa3c, s7: 0x582, s8: 0x89c, x0: 0x8d0, x1: 0x804, x2: 0xa54, memory: {0x582: 7bca, 0x618: ab6f, 0x804: 8414, 0x878: cc70, 0x89c: c644, 0x8d0: 7dc2, 0x938: 2017, 0x964: eb7f, 0xa3c: b1a5, 0xa54: 2fe2, 0xae6: 4785}}
    run: |
      sh.sub.rl [s1], sp
      sh.sub [s2], a0
      sh.sub.rl [s3], a1
      sh.sub [s4], a2
      sh.sub.rl [s5], a3
      sh.sub [s6], a4
      sh.sub.rl [s7], a5
      sh.sub [s8], a6
      sh.sub.rl [x0], a7
      sh.sub [x1], ra
      sh.sub.rl [x2], s0
    expect: {memory: {0x582: 4419, 0x618: 7006, 0x804: ae67, 0x878: 3c1c, 0x89c: 07e0, 0x8d0: 6bb7, 0x938: 835e, 0x964: 6f42, 0xa3c: bdc3, 0xa54: 127b, 0xae6: 915d}}
  - name: turns 22 to 26, for every-code
    given: {sp: 0xaea, s1: 0x1b5d39b609ca7246, s2: 0x59d444f3d5b18207, x3: 0x748, t: [0x5b2, 0x6c4, 0x462], u: [28, 0xbc60bcad5c0cd2ea, 0x86447041e60b0d74, 0x9cdc37c0feaa994c], memory: {0x462: be77, 0x5b2: 887f, 0x6c4: 5d94, 0x748: 11ba, 0xaea: 63b4}}
    run: sh.sub [x3], s1; sh.sub.rl [sp], s2; sh.sub [t#1], u#2; sh.sub.rl [t#2], u#3; sh.sub [t#3], u#4
    expect: {memory: {0x462: 72de, 0x5b2: 9eac, 0x6c4: e986, 0x748: cb47, 0xaea: 5c32}}
  - name: turns 27 to 29, for every-code
    given: {t: [0x5d605d4bb2c0da30, 0xb4e7b78b9f414979, 0xb9d1759704a0d37, 0xa92], u: [0x94a, 0xab2], memory: {0x94a: 589b, 0xa92: 08c7, 0xab2: b679}}
    run: sh.sub.rl [t#4], t#1; sh.sub [u#1], t#2; sh.sub.rl [u#2], t#3
    expect: {memory: {0x94a: df51, 0xa92: d8ec, 0xab2: 7f6c}}
  - name: turns 30 to 31, for every-code
    given: {t: [24, 25, 26, 0x9b8dc1ed1e5f96ba], u: [0xad2a2edddf2f9039, 29, 0x50c, 0x448], memory: {0x448: 2925, 0x50c: fa2d}}
    run: sh.sub [u#3], t#4; sh.sub.rl [u#4], u#1
    expect: {memory: {0x448: f094, 0x50c: 4097}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1, for own-queue
    given: {t: [0x7aa], memory: {0x7aa: 0c68}}
    run: sh.sub.rl [t#1], t#1
    expect: {memory: {0x7aa: 6260}}
  - name: all from t#4, for own-queue
    given: {t: [24, 25, 26, 0x804], memory: {0x804: 4d95}}
    run: sh.sub.rl [t#4], t#4
    expect: {memory: {0x804: 498d}}
  - name: all from u#1, for own-queue
    given: {u: [0x6ce], memory: {0x6ce: 17fd}}
    run: sh.sub.rl [u#1], u#1
    expect: {memory: {0x6ce: 49f6}}
  - name: all from u#4, for own-queue
    given: {u: [28, 29, 30, 0x9d0], memory: {0x9d0: d37d}}
    run: sh.sub.rl [u#4], u#4
    expect: {memory: {0x9d0: 0374}}
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of 0xc01bd00b, for encoding
    given: {sp: 0x7f2d8da8dd1b04d6, x3: 0x450, memory: {0x450: 8923}}
    run: sh.sub [x3], sp
    expect: {memory: {0x450: b31e}}
  - name: the fields of 0xc2c6d00b, for encoding
    given: {s1: 0xf9efe37d1c7763b2, s2: 0x6fa, memory: {0x6fa: f18a}}
    run: sh.sub.rl [s2], s1
    expect: {memory: {0x6fa: 3f27}}
  - name: the fields of 0xc0ee500b, for encoding
    given: {s3: 0xce3507e123b5e1b1, u: [0x63a], memory: {0x63a: ba56}}
    run: sh.sub [u#1], s3
    expect: {memory: {0x63a: 0975}}
  - name: the fields of 0xc371500b, for encoding
    given: {a0: 0x4e0, x3: 0x942f1b73d0889509, memory: {0x4e0: 77c5}}
    run: sh.sub.rl [a0], x3
    expect: {memory: {0x4e0: 6e30}}
  - name: the fields of 0xc31c500b, for encoding
    given: {s6: 0x69b259a58310c537, t: [0x89c], memory: {0x89c: 2360}}
    run: sh.sub.rl [t#1], s6
    expect: {memory: {0x89c: ec9a}}
  - name: the fields of 0xc1a1d00b, for encoding
    given: {a1: 0x9a2, t: [24, 25, 0x2f69598ca1820972], memory: {0x9a2: 2a6f}}
    run: sh.sub [a1], t#3
    expect: {memory: {0x9a2: b865}}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U, for routing
    given: {t: [24, 25, 26, 0x82c], u: [28, 29, 30, 0x3fe63afc6b35768a], memory: {0x82c: 78db}}
    run: sh.sub [t#4], u#4
    expect: {memory: {0x82c: ee64}}
  - name: full queues, U to T, for routing
    given: {t: [24, 25, 26, 0x234c2205c1e83991], u: [28, 29, 30, 0x7b6], memory: {0x7b6: 8f91}}
    run: sh.sub.rl [u#4], t#4
    expect: {memory: {0x7b6: fe57}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source, for aliasing
    given: {x3: 0x75e, memory: {0x75e: 2427}}
    run: sh.sub.rl [x3], x3
    expect: {memory: {0x75e: c61f}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero, for nowhere
    given: {a0: 0x92bb68d81834b7d1, memory: {0x0: c2a9}}
    run: sh.sub [zero], a0
    expect: {memory: {0x0: f1f1}}
  - name: SrcR is zero, for nowhere
    given: {a0: 0xaba, memory: {0xaba: 65d1}}
    run: sh.sub [a0], zero
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x98c, a1: 0xe6e501bdc5c09a61}
  cases:
  - name: SrcL is t#1, for missing-entries
    given: {u: [28, 29, 30, 31], memory: {0x98c: f7b9}}
    run: sh.sub.rl [t#1], u#2
  - name: SrcL is t#2, for missing-entries
    given: {t: [24], memory: {0x98c: f7b9}}
    run: sh.sub.rl [t#2], a1
  - name: SrcL is t#3, for missing-entries
    given: {t: [24, 25], memory: {0x98c: f7b9}}
    run: sh.sub.rl [t#3], a1
  - name: SrcL is t#4, for missing-entries
    given: {t: [24, 25, 26], memory: {0x98c: f7b9}}
    run: sh.sub.rl [t#4], a1
  - name: SrcL is u#1, for missing-entries
    given: {t: [24, 25, 26, 27], memory: {0x98c: f7b9}}
    run: sh.sub.rl [u#1], t#2
  - name: SrcL is u#2, for missing-entries
    given: {u: [28], memory: {0x98c: f7b9}}
    run: sh.sub.rl [u#2], a1
  - name: SrcL is u#3, for missing-entries
    given: {u: [28, 29], memory: {0x98c: f7b9}}
    run: sh.sub.rl [u#3], a1
  - name: SrcL is u#4, for missing-entries
    given: {u: [28, 29, 30], memory: {0x98c: f7b9}}
    run: sh.sub.rl [u#4], a1
  - name: SrcR is t#1, for missing-entries
    given: {a0: 0x562, a1: 0xa671560fc0924288, u: [28, 29, 30, 31], memory: {0x562: 8412}}
    run: sh.sub [u#1], t#1
  - name: SrcR is t#2, for missing-entries
    given: {a0: 0x562, a1: 0xa671560fc0924288, t: [24], memory: {0x562: 8412}}
    run: sh.sub [a0], t#2
  - name: SrcR is t#3, for missing-entries
    given: {a0: 0x562, a1: 0xa671560fc0924288, t: [24, 25], memory: {0x562: 8412}}
    run: sh.sub [a0], t#3
  - name: SrcR is t#4, for missing-entries
    given: {a0: 0x562, a1: 0xa671560fc0924288, t: [24, 25, 26], memory: {0x562: 8412}}
    run: sh.sub [a0], t#4
  - name: SrcR is u#1, for missing-entries
    given: {a0: 0x562, a1: 0xa671560fc0924288, t: [24, 25, 26, 27], memory: {0x562: 8412}}
    run: sh.sub [t#1], u#1
  - name: SrcR is u#2, for missing-entries
    given: {a0: 0x562, a1: 0xa671560fc0924288, u: [28], memory: {0x562: 8412}}
    run: sh.sub [a0], u#2
  - name: SrcR is u#3, for missing-entries
    given: {a0: 0x562, a1: 0xa671560fc0924288, u: [28, 29], memory: {0x562: 8412}}
    run: sh.sub [a0], u#3
  - name: SrcR is u#4, for missing-entries
    given: {a0: 0x562, a1: 0xa671560fc0924288, u: [28, 29, 30], memory: {0x562: 8412}}
    run: sh.sub [a0], u#4
- rule: Only a write to the line ends a reservation
  given: {tpc: 0xfc, a0: 0x800, a1: 1}
  run: lr.d [s0], ->zero; sh.sub [a0], a1; sc.d s0, [s0], ->t
  cases:
  - name: in the reserved line
    given: {s0: 0x800, memory: {0x800: a977}}
    expect: {t: [1], memory: {0x800: a8}}
  - name: just past it
    given: {s0: 0x7c0, memory: {0x800: 6958}}
    expect: {t: [0], memory: {0x7c0: c007, 0x800: 68}}
