id: AVS-SCALAR-SH-ADD-0590-001
summary: SH.ADD in 0.59.0
instruction: SH.ADD
origin: avs fill, with the model's results
from: 0.59.0
run: sh.add [a0], a1
expect: {fault: IllegalInstruction}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  given: {a0: 0xad0, a1: 0x191f1dbe2252786f, memory: {0xad0: 212a}}
  expect: {memory: {0xad0: 90a2}}
  cases:
  - name: sh.add [a0], a1
  - name: sh.add.rl [a0], a1
    run: sh.add.rl [a0], a1
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xad0, a1: 0x191f1dbe2252786f, memory: {0xad0: 212a}}
  cases:
  - name: bit 7 inverted
    run: 0x8031508b
  - name: bit 8 inverted
    run: 0x8031510b
  - name: bit 9 inverted
    run: 0x8031520b
  - name: bit 10 inverted
    run: 0x8031540b
  - name: bit 11 inverted
    run: 0x8031580b
  - name: bit 13 inverted
    run: 0x8031700b
  - name: bit 26 inverted
    run: 0x8431500b
  - name: bit 27 inverted
    run: 0x8831500b
  - name: bit 28 inverted
    run: 0x9031500b
  - name: bit 29 inverted
    run: 0xa031500b
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 14, for lanes
    given: {sp: 0x600, a0: 0xaee709725eec9530, a1: 0x622, a2: 0xea8c7ca0eae10243, a3: 0x644, a4: 0x691c71a2939c3b36, a5: 0x666, a6: 0x8eef287374976d8f, a7: 0x688, ra: 0xf7b6c4be189e501c, s0: 0x6aa, s1: 0xa1de5a2162c38709, s2: 0x6cc, s3: 0x9f55b4a50386bd47, s4: 0x6ee, s5: 0x609e020ed396adf, memory: {0x600: 971d, 0x622: 1333, 0x644: f748, 0x666: 9d0f, 0x688: 3013, 0x6aa: 967c, 0x6cc: d54c, 0x6ee: d0c0}}
    run: sh.add [sp], a0; sh.add.rl [a1], a2; sh.add.rl [a3], a4; sh.add.rl [a5], a6; sh.add.rl [a7], ra; sh.add.rl [s0], s1; sh.add [s2], s3; sh.add [s4], s5
    expect: {memory: {0x600: c7b2, 0x622: 5635, 0x644: 2d84, 0x666: 2c7d, 0x688: 4c63, 0x6aa: 9f03, 0x6cc: 1c0a, 0x6ee: af2b}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: at the start of a line, for crossings
    given: {a0: 0x540, a1: 0xd12261d1e6913f25, memory: {0x540: 478e}}
    run: sh.add.rl [a0], a1
    expect: {memory: {0x540: 6ccd}}
  - name: at the end of a line, for crossings
    given: {a0: 0xa7e, a1: 0x17cfc4e7d1b98e77, memory: {0xa7e: 6431}}
    expect: {memory: {0xa7e: dbbf}}
  - name: at the start of a page, for crossings
    given: {a0: 0x5000, a1: 0xe53086248f7b5cfd, memory_size: 32768, memory: {0x5000: d1c8}}
    expect: {memory: {0x5000: ce25}}
  - name: at the end of a page, for crossings
    given: {a0: 0xeffe, a1: 0xc271a48d3f8a0b5f, memory_size: 65536, memory: {0xeffe: 665c}}
    run: sh.add.rl [a0], a1
    expect: {memory: {0xeffe: c567}}
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: at the start of 64 KiB, for high-addresses
    given: {a0: 0x10000, a1: 0xa10f45a52771b9, memory_size: 131072, memory: {0x10000: 4dc2}}
    expect: {memory: {0x10000: 0634}}
  - name: at the end of 64 KiB, for high-addresses
    given: {a0: 0x2fffe, a1: 0x453738d547acb91e, memory_size: 262144, memory: {0x2fffe: b1fb}}
    run: sh.add.rl [a0], a1
    expect: {memory: {0x2fffe: cfb4}}
- rule: The last bytes that a ring may reach are like any others
  run: sh.add.rl [a0], a1
  cases:
  - name: the end of memory, for last-places
    given: {a0: 0xffe, a1: 0xc47f4fa1f32e8335, ring: 1, memory: {0xffe: 7eef}}
    expect: {memory: {0xffe: b372}}
  - name: the end of an application's memory, for last-places
    given: {a0: 0xbfe, a1: 0xc19857745ba41483, ring: 2, memory: {0xbfe: c18b}}
    expect: {memory: {0xbfe: 44a0}}
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1, for faults
    breaks: access-aligned
    given: {a0: 0x4c1, a1: 0xab83f4f648d8a83a, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x4c1: a063}}
    expect: {fault: DataAlignment, address: 0x4c1}
  - name: misaligned and out of reach, for faults
    breaks: access-aligned
    given: {a0: -1, a1: 0xad0bc6f8b78b41b3}
    run: sh.add.rl [a0], a1
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end, for faults
    tags: [memory-bound]
    given: {a0: 0x1000, a1: 0xefb369152b844364}
    run: sh.add.rl [a0], a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory, for faults
    tags: [memory-bound]
    given: {a0: 0xc00, a1: 0xa1f4faae7748484d, ring: 12, memory: {0xc00: 7c9a}}
    run: sh.add.rl [a0], a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set, for faults
    tags: [memory-bound]
    given: {a0: 0x1000004c0, a1: 0x8721fdc8c151b1c2}
    expect: {fault: DataPage, address: 0x1000004c0}
  - name: bit 63 set, for faults
    tags: [memory-bound]
    given: {a0: 0x80000000000004c0, a1: 0x2162a0400066790c}
    expect: {fault: DataPage, address: 0x80000000000004c0}
  - name: the top of the address space, for faults
    tags: [memory-bound]
    given: {a0: -2, a1: 0xab887bb7b69e7f7e}
    run: sh.add.rl [a0], a1
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
  - name: another high bit set, for faults
    tags: [memory-bound]
    given: {a0: 0x2000000000004c0, a1: 0xcff23bb4ecc69fa6}
    expect: {fault: DataPage, address: 0x2000000000004c0}
- rule: Just the element is read and written; a word is sign-extended, and less is not
  cases:
  - name: the smallest, for elements
    given: {a0: 0x6be, a1: 0x97e2dd170ef37fff, memory: {0x6bc: bdf40080644c}}
    expect: {memory: {0x6be: ffff}}
  - name: the largest, for elements
    given: {a0: 0x44c, a1: 0xd097d1d52a58000, memory: {0x44a: 6989ff7f28da}}
    expect: {memory: {0x44d: ff}}
  - name: zero, for elements
    given: {a0: 0x902, a1: 0xc2e723314e1ffff, memory: {0x900: c40100007abe}}
    expect: {memory: {0x902: ffff}}
  - name: all ones, for elements
    given: {a0: 0x618, a1: 0xf4186e6621f50000, memory: {0x616: 7d60ffffc404}}
    expect: {}
  - name: mixed bytes, for elements
    given: {a0: 0x5ba, a1: 0xa450aba2b82b0b14, memory: {0x5b8: 3e5eebf41460}}
    expect: {memory: {0x5ba: ffff}}
  - name: their complement, for elements
    given: {a0: 0x9a6, a1: 0x730a07a595c1f4eb, memory: {0x9a4: 6bed140baf7f}}
    expect: {memory: {0x9a6: ffff}}
- rule: Memory gets the operation's result at its own width
  given: {sp: 0x800, a1: 0x802, a3: 0x804, a4: 0x806}
  cases:
  - name: the limits, 0 and 0 to the largest and 1, for updates
    given: {a0: 0xfe4b75fd2c850000, a2: 0xba7b155271550001, a4: 0x1216fd02168bffff, a5: 0x806, a6: 0xffbd3290f5957fff, a7: 0x808, ra: 0x7588a2d484f58000, s0: 0x80a, s1: 0x80c, s2: 0x80e, s3: 0x810, s4: 0x812, s5: 0x814, s6: 0x816, s7: 0x818, s8: 0x81a, x0: 0x81c, x1: 0x81e, x2: 0x820, memory: {0x80a: 0100010001000100 0100ffffffffffff ffffffffff7fff7f}}
    run: |
      sh.add [sp], a0
      sh.add [a1], a2
      sh.add [a3], a4
      sh.add [a5], a6
      sh.add [a7], ra
      sh.add [s0], a0
      sh.add [s1], a2
      sh.add [s2], a4
      sh.add [s3], a6
      sh.add [s4], ra
      sh.add [s5], a0
      sh.add [s6], a2
      sh.add [s7], a4
      sh.add [s8], a6
      sh.add [x0], ra
      sh.add [x1], a0
      sh.add [x2], a2
    expect: {memory: {0x802: 0100ffffff7f0080 0100020000000080 0180ffff0000feff fe7fff7fff7f0080}}
  - name: the limits, the largest and -1 to the smallest and the smallest, for updates
    given: {sp: 0x822, a0: 0x1216fd02168bffff, a1: 0x824, a2: 0xffbd3290f5957fff, a3: 0x826, a4: 0x7588a2d484f58000, a5: 0x828, a6: 0xfe4b75fd2c850000, a7: 0x82a, ra: 0xba7b155271550001, s0: 0x82c, s1: 0x82e, s2: 0x830, memory: {0x822: ff7fff7fff7f0080 0080008000800080}}
    run: sh.add [sp], a0; sh.add [a1], a2; sh.add [a3], a4; sh.add [a5], a6; sh.add [a7], ra; sh.add [s0], a0; sh.add [s1], a2; sh.add [s2], a4
    expect: {memory: {0x822: fe7ffeffffff0080 0180ff7fffff0000}}
  - name: mixed bits, positive and one value to negative and its complement, for updates
    given: {a0: 0xd7c5c05de9797668, a2: 0x5ec70f5f536d8997, memory: {0x800: 2b5f2b5fd4a0d4a0}}
    run: sh.add [sp], a0; sh.add [a1], a2; sh.add [a3], a0; sh.add [a4], a2
    expect: {memory: {0x800: 93d5c2e83c176b2a}}
  - name: a carry that ends at bit 1 to 16, for updates
    given: {a0: 0xbd458d2ee8315555, a2: 0xdb605abc202b2aab, a5: 0x808, a6: 0x80a, a7: 0x80c, ra: 0x80e, s0: 0x810, s1: 0x812, s2: 0x814, s3: 0x816, s4: 0x818, s5: 0x81a, s6: 0x81c, s7: 0x81e, memory: {0x800: 5555a92a5355a52a 4b55952a2b55552a ab545529ab525525 ab4a5515ab2a55d5}}
    run: |
      sh.add [sp], a0
      sh.add [a1], a2
      sh.add [a3], a0
      sh.add [a4], a2
      sh.add [a5], a0
      sh.add [a6], a2
      sh.add [a7], a0
      sh.add [ra], a2
      sh.add [s0], a0
      sh.add [s1], a2
      sh.add [s2], a0
      sh.add [s3], a2
      sh.add [s4], a0
      sh.add [s5], a2
      sh.add [s6], a0
      sh.add [s7], a2
    expect: {memory: {0x800: aaaa5455a8aa5055 a0aa405580aa0055 00aa005400a80050 00a0004000800000}}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  cases:
  - name: with a reservation, for kept-reservation
    breaks: access-aligned
    given: {a0: 0x5c1, a1: 1, reservation: 0x5c0, memory: {0x5c1: ffff}}
    expect: {fault: DataAlignment, address: 0x5c1}
- rule: What the instruction does not name stays as it is
  cases:
  - name: among other values, for bystanders
    given: {sp: -1, a0: 0xa94, a1: 0xfe4053219f189cc, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0xa94: 3d4c}}
    expect: {memory: {0xa94: 09d6}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10, for every-code
    given: {sp: 0x94a, a0: 0x634, a1: 0x6f8, a2: 0x95a, a3: 0x8ee, a4: 0x7aa, a5: 0x7c2, a6: 0xabc, a7: 0x982, ra: 0x508, s0: 0x700, s2: 0x20c997be170c89d, s3: 0xd940cebdd3c26195, s4: 0x2b489c9c33813e08, s5: 0xa30085b4f6071d81, s6: 0x829729ec994bc1dc, s7: 0x283044eec340a31, s8: 0xbf1533ac79692e41, x0: 0xb54d3d7aebc0d8fd, x1: 0x50b33334f1bbfc84, x2: 0xc80ac1e4a1dadc23, x3: 0x87f3881ea45aac17, memory: {0x508: bda5, 0x634: 84cf, 0x6f8: 184d000000000000 05c1, 0x7aa: dfed, 0x7c2: 90a5, 0x8ee: 3fca, 0x94a: 4f3a, 0x95a: 124a, 0x982: cd1e, 0xabc: d667}}
    run: |
      sh.add [sp], s2
      sh.add.rl [a0], s3
      sh.add [a1], s4
      sh.add.rl [a2], s5
      sh.add [a3], s6
      sh.add.rl [a4], s7
      sh.add [a5], s8
      sh.add.rl [a6], x0
      sh.add [a7], x1
      sh.add.rl [ra], x2
      sh.add [s0], x3
    expect: {memory: {0x508: e081, 0x634: 1931, 0x6f8: 208b000000000000 1c6d, 0x7aa: 10f8, 0x7c2: d1d3, 0x8ee: 1b8c, 0x94a: ec02, 0x95a: 9367, 0x982: 511b, 0xabc: d340}}
  - name: turns 11 to 21, for every-code
    given: {sp: 0xb8e48fb6110078b1, a0: 0x77b5a7f787520e04, a1: 0xd09d8194679d8984, a2: 0x5902ac7c1ff9802d, a3: 0xf168e971351a8c44, a4: 0xeac70a066b02e9eb, a5: 0x9477aa18a444e698, a6: 0xcf0363740581dab1, a7: 0xd807d72d97538aec, ra: 0x4025ca8ab8b7a2bd, s0: 0x717dcd007032078e, s1: 0x60e, s2: 0x560, s3: 0x55e, s4: 0xad0, s5: 0x730, s6: 0x626, s7: 0x548, s8: 0xa10, x0: 0xafc, x1: 0x4a8, x2: 0x5e2, memory: {0x4a8: 7604, 0x548: 81f1, 0x55e: 69b7717e, 0x5e2: 2b78, 0x60e: dda8, 0x626: 1681, 0x730: b138, 0xa10: 0d78, 0xad0: 7f2b, 0xafc: f437}}
    run: |
      sh.add.rl [s1], sp
      sh.add [s2], a0
      sh.add.rl [s3], a1
      sh.add [s4], a2
      sh.add.rl [s5], a3
      sh.add [s6], a4
      sh.add.rl [s7], a5
      sh.add [s8], a6
      sh.add.rl [x0], a7
      sh.add [x1], ra
      sh.add.rl [x2], s0
    expect: {memory: {0x4a8: 33a7, 0x548: 19d8, 0x55e: ed40758c, 0x5e2: b97f, 0x60e: 8e21, 0x626: 016b, 0x730: f5c4, 0xa10: be52, 0xad0: acab, 0xafc: e0c2}}
  - name: turns 22 to 26, for every-code
    given: {sp: 0x92c, s1: 0x36c8dc5325cea0a0, s2: 0x5e89fa6137d3ef29, x3: 0x9ec, t: [0x7f8, 0x6e2, 0x666], u: [28, 0x5887cd38ac00e3b7, 0x31a6e31785efd286, 0x73aa4f51eaf375d0], memory: {0x666: a16c, 0x6e2: 3dfc, 0x7f8: 65e7, 0x92c: 01b2, 0x9ec: 76ab}}
    run: sh.add [x3], s1; sh.add.rl [sp], s2; sh.add [t#1], u#2; sh.add.rl [t#2], u#3; sh.add [t#3], u#4
    expect: {memory: {0x666: 71e2, 0x6e2: c3ce, 0x7f8: 1ccb, 0x92c: 2aa1, 0x9ec: 164c}}
  - name: turns 27 to 29, for every-code
    given: {t: [0x4ce356dc4f44c46d, 0xa235a77ee12efaf1, 0x4323d1f3d5eb6e76, 0x61a], u: [0x62a, 0x4c6], memory: {0x4c6: 5106, 0x61a: 3462, 0x62a: 872e}}
    run: sh.add.rl [t#4], t#1; sh.add [u#1], t#2; sh.add.rl [u#2], t#3
    expect: {memory: {0x4c6: c774, 0x61a: a126, 0x62a: 7829}}
  - name: turns 30 to 31, for every-code
    given: {t: [24, 25, 26, 0x33c607890676a0f7], u: [0x1177511e01beefb2, 29, 0x83e, 0x94c], memory: {0x83e: 4169, 0x94c: 4382}}
    run: sh.add [u#3], t#4; sh.add.rl [u#4], u#1
    expect: {memory: {0x83e: 380a, 0x94c: f571}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1, for own-queue
    given: {t: [0xa9c], memory: {0xa9c: aec4}}
    run: sh.add [t#1], t#1
    expect: {memory: {0xa9c: 4acf}}
  - name: all from t#4, for own-queue
    given: {t: [24, 25, 26, 0x5d2], memory: {0x5d2: 1494}}
    run: sh.add.rl [t#4], t#4
    expect: {memory: {0x5d2: e699}}
  - name: all from u#1, for own-queue
    given: {u: [0x78c], memory: {0x78c: 38b4}}
    run: sh.add.rl [u#1], u#1
    expect: {memory: {0x78c: c4bb}}
  - name: all from u#4, for own-queue
    given: {u: [28, 29, 30, 0x5fa], memory: {0x5fa: ef32}}
    run: sh.add [u#4], u#4
    expect: {memory: {0x5fa: e938}}
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of 0x825ad00b, for encoding
    given: {a3: 0x37e96808ca563d10, x1: 0x730, memory: {0x730: c4ac}}
    run: sh.add.rl [x1], a3
    expect: {memory: {0x730: d4e9}}
  - name: the fields of 0x81e4d00b, for encoding
    given: {a7: 0x662, u: [28, 29, 0x8180d82bb06fa415], memory: {0x662: 1fab}}
    run: sh.add [a7], u#3
    expect: {memory: {0x662: 344f}}
  - name: the fields of 0x8295d00b, for encoding
    given: {a7: 0x4d0ad58ac621fbef, s0: 0x808, memory: {0x808: 10ba}}
    run: sh.add.rl [s0], a7
    expect: {memory: {0x808: ffb5}}
  - name: the fields of 0x8188500b, for encoding
    given: {s5: 0x5ac, t: [0xbbee3a0730f6c300], memory: {0x5ac: 0520}}
    run: sh.add [s5], t#1
    expect: {memory: {0x5ad: e3}}
  - name: the fields of 0x8077500b, for encoding
    given: {a5: 0xd7efa6126df77689, s3: 0x78a, memory: {0x78a: 7a7e}}
    run: sh.add [s3], a5
    expect: {memory: {0x78a: 03f5}}
  - name: the fields of 0x832b500b, for encoding
    given: {s7: 0xb057a906a46fa1cb, x2: 0x834, memory: {0x834: 9ced}}
    run: sh.add.rl [x2], s7
    expect: {memory: {0x834: 678f}}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U, for routing
    given: {t: [24, 25, 26, 0x53a], u: [28, 29, 30, 0x2ad801ec90205384], memory: {0x53a: 541b}}
    run: sh.add [t#4], u#4
    expect: {memory: {0x53a: d86e}}
  - name: full queues, U to T, for routing
    given: {t: [24, 25, 26, 0x669a1333997d9681], u: [28, 29, 30, 0x872], memory: {0x872: 14af}}
    run: sh.add [u#4], t#4
    expect: {memory: {0x872: 9545}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source, for aliasing
    given: {x3: 0x46c, memory: {0x46c: 51e2}}
    run: sh.add.rl [x3], x3
    expect: {memory: {0x46c: bde6}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero, for nowhere
    given: {a0: 0xb28432dec522657e, memory: {0x0: 6d4d}}
    run: sh.add.rl [zero], a0
    expect: {memory: {0x0: ebb2}}
  - name: SrcR is zero, for nowhere
    given: {a0: 0x848, memory: {0x848: 16c2}}
    run: sh.add.rl [a0], zero
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0xa5e, a1: 0x28044ea6e1b5552f}
  cases:
  - name: SrcL is t#1, for missing-entries
    given: {u: [28, 29, 30, 31], memory: {0xa5e: e92b}}
    run: sh.add [t#1], u#2
  - name: SrcL is t#2, for missing-entries
    given: {t: [24], memory: {0xa5e: e92b}}
    run: sh.add [t#2], a1
  - name: SrcL is t#3, for missing-entries
    given: {t: [24, 25], memory: {0xa5e: e92b}}
    run: sh.add [t#3], a1
  - name: SrcL is t#4, for missing-entries
    given: {t: [24, 25, 26], memory: {0xa5e: e92b}}
    run: sh.add [t#4], a1
  - name: SrcL is u#1, for missing-entries
    given: {t: [24, 25, 26, 27], memory: {0xa5e: e92b}}
    run: sh.add [u#1], t#2
  - name: SrcL is u#2, for missing-entries
    given: {u: [28], memory: {0xa5e: e92b}}
    run: sh.add [u#2], a1
  - name: SrcL is u#3, for missing-entries
    given: {u: [28, 29], memory: {0xa5e: e92b}}
    run: sh.add [u#3], a1
  - name: SrcL is u#4, for missing-entries
    given: {u: [28, 29, 30], memory: {0xa5e: e92b}}
    run: sh.add [u#4], a1
  - name: SrcR is t#1, for missing-entries
    given: {a0: 0xad4, a1: 0x572f1d8c6fdef3e, u: [28, 29, 30, 31], memory: {0xad4: d4cb}}
    run: sh.add [u#1], t#1
  - name: SrcR is t#2, for missing-entries
    given: {a0: 0xad4, a1: 0x572f1d8c6fdef3e, t: [24], memory: {0xad4: d4cb}}
    run: sh.add [a0], t#2
  - name: SrcR is t#3, for missing-entries
    given: {a0: 0xad4, a1: 0x572f1d8c6fdef3e, t: [24, 25], memory: {0xad4: d4cb}}
    run: sh.add [a0], t#3
  - name: SrcR is t#4, for missing-entries
    given: {a0: 0xad4, a1: 0x572f1d8c6fdef3e, t: [24, 25, 26], memory: {0xad4: d4cb}}
    run: sh.add [a0], t#4
  - name: SrcR is u#1, for missing-entries
    given: {a0: 0xad4, a1: 0x572f1d8c6fdef3e, t: [24, 25, 26, 27], memory: {0xad4: d4cb}}
    run: sh.add [t#1], u#1
  - name: SrcR is u#2, for missing-entries
    given: {a0: 0xad4, a1: 0x572f1d8c6fdef3e, u: [28], memory: {0xad4: d4cb}}
    run: sh.add [a0], u#2
  - name: SrcR is u#3, for missing-entries
    given: {a0: 0xad4, a1: 0x572f1d8c6fdef3e, u: [28, 29], memory: {0xad4: d4cb}}
    run: sh.add [a0], u#3
  - name: SrcR is u#4, for missing-entries
    given: {a0: 0xad4, a1: 0x572f1d8c6fdef3e, u: [28, 29, 30], memory: {0xad4: d4cb}}
    run: sh.add [a0], u#4
- rule: Only a write to the line ends a reservation
  given: {tpc: 0xfc, a0: 0x800, a1: 1}
  run: lr.d [s0], ->zero; sh.add [a0], a1; sc.d s0, [s0], ->t
  cases:
  - name: in the reserved line
    given: {s0: 0x800, memory: {0x800: 3a59}}
    expect: {t: [1], memory: {0x800: 3b}}
  - name: just past it
    given: {s0: 0x7c0, memory: {0x800: c984}}
    expect: {t: [0], memory: {0x7c0: c007, 0x800: ca}}
