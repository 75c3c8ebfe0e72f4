id: AVS-SCALAR-SB-ADD-0590-001
summary: SB.ADD in 0.59.0
instruction: SB.ADD
origin: avs fill, with the model's results
from: 0.59.0
run: sb.add [a0], a1
expect: {fault: IllegalInstruction}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  given: {a0: 0x878, a1: 0xaaac0a6272bbd468, memory: {0x878: 8a}}
  expect: {memory: {0x878: f2}}
  cases:
  - name: sb.add [a0], a1
  - name: sb.add.rl [a0], a1
    run: sb.add.rl [a0], a1
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x878, a1: 0xaaac0a6272bbd468, memory: {0x878: 8a}}
  cases:
  - name: bit 7 inverted
    run: 0x8031308b
  - name: bit 8 inverted
    run: 0x8031310b
  - name: bit 9 inverted
    run: 0x8031320b
  - name: bit 10 inverted
    run: 0x8031340b
  - name: bit 11 inverted
    run: 0x8031380b
  - name: bit 14 inverted
    run: 0x8031700b
  - name: bit 26 inverted
    run: 0x8431300b
  - name: bit 27 inverted
    run: 0x8831300b
  - name: bit 28 inverted
    run: 0x9031300b
  - name: bit 29 inverted
    run: 0xa031300b
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 10, for lanes
    given: {sp: 0x600, a0: 0xf2d09a3401b81122, a1: 0x611, a2: 0xf767fe3f127b8141, a3: 0x622, a4: 0x26ece2e084c47814, a5: 0x633, a6: 0x14caf1e9bf3216ff, a7: 0x644, ra: 0x7a12b17bd7d887d, s0: 0x655, s1: 0x1618f3d72e0e3264, s2: 0x666, s3: 0x64efaee7204a7192, s4: 0x677, s5: 0x38b7d699f8d1207e, s6: 0x688, s7: 0xe4d369d226d426bb, s8: 0x699, x0: 0xd1f0b8cf75dc3bfb, x1: 0x6aa, x2: 0xe8c47df898e8b37e, memory: {0x600: a7, 0x611: 35, 0x622: 78, 0x633: 90, 0x644: e1, 0x655: 85, 0x666: d6, 0x677: 08, 0x688: e6, 0x699: ab, 0x6aa: f9}}
    run: |
      sb.add [sp], a0
      sb.add.rl [a1], a2
      sb.add.rl [a3], a4
      sb.add [a5], a6
      sb.add [a7], ra
      sb.add [s0], s1
      sb.add.rl [s2], s3
      sb.add [s4], s5
      sb.add.rl [s6], s7
      sb.add [s8], x0
      sb.add.rl [x1], x2
    expect: {memory: {0x600: c9, 0x611: 76, 0x622: 8c, 0x633: 8f, 0x644: 5e, 0x655: e9, 0x666: 68, 0x677: 86, 0x688: a1, 0x699: a6, 0x6aa: 77}}
  - name: at byte 11 to 15, for lanes
    given: {sp: 0x6bb, a0: 0x3af710bd7c4932ee, a1: 0x6cc, a2: 0x572d723de6a2035c, a3: 0x6dd, a4: 0xd99b18362a9dbcee, a5: 0x6ee, a6: 0xb2bfd47dcb1d8d8d, a7: 0x6ff, ra: 0xdf5cadfa96c03657, memory: {0x6bb: 56, 0x6cc: d2, 0x6dd: 66, 0x6ee: e3, 0x6ff: 4b}}
    run: sb.add [sp], a0; sb.add [a1], a2; sb.add [a3], a4; sb.add.rl [a5], a6; sb.add.rl [a7], ra
    expect: {memory: {0x6bb: 44, 0x6cc: 2e, 0x6dd: 54, 0x6ee: 70, 0x6ff: a2}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: at the start of a line, for crossings
    given: {a0: 0x540, a1: 0x92efc4fe43a5b2a6, memory: {0x540: df}}
    run: sb.add.rl [a0], a1
    expect: {memory: {0x540: 85}}
  - name: at the end of a line, for crossings
    given: {a0: 0xa7f, a1: 0xacc149ed79f9a0cc, memory: {0xa7f: 41}}
    run: sb.add.rl [a0], a1
    expect: {memory: {0xa7f: 0d}}
  - name: at the start of a page, for crossings
    given: {a0: 0x5000, a1: 0x9e446c6ad9e0a2df, memory_size: 32768, memory: {0x5000: 77}}
    expect: {memory: {0x5000: 56}}
  - name: at the end of a page, for crossings
    given: {a0: 0xefff, a1: 0x9a4af4a157630239, memory_size: 65536, memory: {0xefff: 1d}}
    expect: {memory: {0xefff: 56}}
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: at the start of 64 KiB, for high-addresses
    given: {a0: 0x10000, a1: 0x85b78d06c7e158c5, memory_size: 131072, memory: {0x10000: 51}}
    expect: {memory: {0x10000: 16}}
  - name: at the end of 64 KiB, for high-addresses
    given: {a0: 0x2ffff, a1: 0xf70ba6338a0ffd0a, memory_size: 262144, memory: {0x2ffff: 88}}
    expect: {memory: {0x2ffff: 92}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory, for last-places
    given: {a0: 0xfff, a1: 0xdc8df0cf47ccbca1, memory: {0xfff: 71}}
    expect: {memory: {0xfff: 12}}
  - name: the end of an application's memory, for last-places
    given: {a0: 0xbff, a1: 0xd807ea176d6a1713, ring: 2, memory: {0xbff: 6f}}
    run: sb.add.rl [a0], a1
    expect: {memory: {0xbff: 82}}
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  tags: [memory-bound]
  breaks: access-in-memory
  run: sb.add.rl [a0], a1
  cases:
  - name: past the end, for faults
    given: {a0: 0x1000, a1: 0x7ae1ee6186cc4920, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory, for faults
    given: {a0: 0xc00, a1: 0x89352315376f47b0, ring: 2, memory: {0xc00: 32}}
    run: sb.add [a0], a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set, for faults
    given: {a0: 0x100000918, a1: 0xe7c0e3d7cce56459}
    run: sb.add [a0], a1
    expect: {fault: DataPage, address: 0x100000918}
  - name: bit 63 set, for faults
    given: {a0: 0x8000000000000918, a1: 0x33ef78f36ff11c26}
    expect: {fault: DataPage, address: 0x8000000000000918}
  - name: the top of the address space, for faults
    given: {a0: -1, a1: 0xc5e411882a760d08}
    expect: {fault: DataPage, address: 0xffffffffffffffff}
  - name: another high bit set, for faults
    given: {a0: 0x10000000918, a1: 0xd2e99fbe6150e68a}
    expect: {fault: DataPage, address: 0x10000000918}
- rule: Just the element is read and written; a word is sign-extended, and less is not
  cases:
  - name: the smallest, for elements
    given: {a0: 0x9d0, a1: 0xac8abd86d760a77f, memory: {0x9ce: 72b0804bd3}}
    expect: {memory: {0x9d0: ff}}
  - name: the largest, for elements
    given: {a0: 0x797, a1: 0x70bc2b24e868db80, memory: {0x795: 41cf7feffb}}
    expect: {memory: {0x797: ff}}
  - name: zero, for elements
    given: {a0: 0x6ac, a1: 0x75fd862321739bff, memory: {0x6aa: 33e700b55c}}
    expect: {memory: {0x6ac: ff}}
  - name: all ones, for elements
    given: {a0: 0x666, a1: 0xaa634002878ce300, memory: {0x664: b21eff42db}}
    expect: {}
  - name: mixed bytes, for elements
    given: {a0: 0x960, a1: 0xf935ae733931dd21, memory: {0x95e: b959debb79}}
    expect: {memory: {0x960: ff}}
  - name: their complement, for elements
    given: {a0: 0x5c1, a1: 0x104fefa0d7b9ffde, memory: {0x5bf: 0f7f21657f}}
    expect: {memory: {0x5c1: ff}}
- rule: Memory gets the operation's result at its own width
  given: {sp: 0x800, a1: 0x801, a3: 0x802, a4: 0x803}
  cases:
  - name: the limits, 0 and 0 to the largest and 1, for updates
    given: {a0: 0xa6b872ecde291b00, a2: 0xed4d5f9cee777d01, a4: 0x20ffa926d62eefff, a5: 0x803, a6: 0x8951122e5fca437f, a7: 0x804, ra: 0x5a64449f8846a180, s0: 0x805, s1: 0x806, s2: 0x807, s3: 0x808, s4: 0x809, s5: 0x80a, s6: 0x80b, s7: 0x80c, s8: 0x80d, x0: 0x80e, x1: 0x80f, x2: 0x810, memory: {0x805: 0101010101ffffff ffff7f7f}}
    run: |
      sb.add [sp], a0
      sb.add [a1], a2
      sb.add [a3], a4
      sb.add [a5], a6
      sb.add [a7], ra
      sb.add [s0], a0
      sb.add [s1], a2
      sb.add [s2], a4
      sb.add [s3], a6
      sb.add [s4], ra
      sb.add [s5], a0
      sb.add [s6], a2
      sb.add [s7], a4
      sb.add [s8], a6
      sb.add [x0], ra
      sb.add [x1], a0
      sb.add [x2], a2
    expect: {memory: {0x801: 01ff7f8001020080 81ff00fe7e7f7f80}}
  - name: the limits, the largest and -1 to the smallest and the smallest, for updates
    given: {sp: 0x811, a0: 0x20ffa926d62eefff, a1: 0x812, a2: 0x8951122e5fca437f, a3: 0x813, a4: 0x5a64449f8846a180, a5: 0x814, a6: 0xa6b872ecde291b00, a7: 0x815, ra: 0xed4d5f9cee777d01, s0: 0x816, s1: 0x817, s2: 0x818, memory: {0x811: 7f7f7f8080808080}}
    run: sb.add [sp], a0; sb.add [a1], a2; sb.add [a3], a4; sb.add [a5], a6; sb.add [a7], ra; sb.add [s0], a0; sb.add [s1], a2; sb.add [s2], a4
    expect: {memory: {0x811: 7efeff80817fff00}}
  - name: mixed bits, positive and one value to negative and its complement, for updates
    given: {a0: 0x9bbbc6119adceb4d, a2: 0x482f8cfe828b7b2, memory: {0x800: 4b4bb4b4}}
    run: sb.add [sp], a0; sb.add [a1], a2; sb.add [a3], a0; sb.add [a4], a2
    expect: {memory: {0x800: 98fd0166}}
  - name: a carry that ends at bit 1 to 8, for updates
    given: {a0: 0xaf23f6fb17cffd55, a2: 0x853f7c5221670f2b, a5: 0x804, a6: 0x805, a7: 0x806, ra: 0x807, memory: {0x800: 552953254b152bd5}}
    run: sb.add [sp], a0; sb.add [a1], a2; sb.add [a3], a0; sb.add [a4], a2; sb.add [a5], a0; sb.add [a6], a2; sb.add [a7], a0; sb.add [ra], a2
    expect: {memory: {0x800: aa54a850a0408000}}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  tags: [memory-bound]
  cases:
  - name: with a reservation, for kept-reservation
    breaks: access-in-memory
    given: {a0: 0x10000000000, a1: 1, reservation: 0x800}
    expect: {fault: DataPage, address: 0x10000000000}
- rule: What the instruction does not name stays as it is
  cases:
  - name: among other values, for bystanders
    given: {sp: -1, a0: 0x4a2, a1: 0x4dee4f42c6d43d4, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x4a2: 70}}
    run: sb.add.rl [a0], a1
    expect: {memory: {0x4a2: 44}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10, for every-code
    given: {sp: 0x956, a0: 0x933, a1: 0x4f6, a2: 0x61b, a3: 0x5ae, a4: 0x7e5, a5: 0x455, a6: 0x9cd, a7: 0x4d2, ra: 0xa06, s0: 0x7e7, s2: 0x946b04ccffb18e26, s3: 0x57252a1fb796e24b, s4: 0x5b4e04b63dcce8c4, s5: 0xf4e06d3acdadfbe7, s6: 0xeecb5ec07ebc9eb2, s7: 0x2cfe70e0358eb68a, s8: 0x6fa0c7b0f167d863, x0: 0xba314ee4c6e97758, x1: 0x6bf281047ac5b238, x2: 0x71d023ab9c0dc326, x3: 0x2477fe07c9e5eb14, memory: {0x455: 8d, 0x4d2: 80, 0x4f6: b8, 0x5ae: 25, 0x61b: 0b, 0x7e5: 2a001d, 0x933: be, 0x956: d3, 0x9cd: c4, 0xa06: db}}
    run: |
      sb.add [sp], s2
      sb.add.rl [a0], s3
      sb.add [a1], s4
      sb.add.rl [a2], s5
      sb.add [a3], s6
      sb.add.rl [a4], s7
      sb.add [a5], s8
      sb.add.rl [a6], x0
      sb.add [a7], x1
      sb.add.rl [ra], x2
      sb.add [s0], x3
    expect: {memory: {0x455: f0, 0x4d2: b8, 0x4f6: 7c, 0x5ae: d7, 0x61b: f2, 0x7e5: b40031, 0x933: 09, 0x956: f9, 0x9cd: 1c, 0xa06: 01}}
  - name: turns 11 to 21, for every-code
    given: {sp: 0x176669ce65eb3e13, a0: 0x125a84612eabefa, a1: 0x6157385e9a1948b3, a2: 0x52b271835993ebcb, a3: 0x34e19a109d9a2679, a4: 0xf826d12b9681c2da, a5: 0x9c867a21fe4a6682, a6: 0x16a601f72c7d3ceb, a7: 0x737ba1d21f7f97d6, ra: 0x1718013ac0d97fb9, s0: 0x98e2b4ecb39ac0fe, s1: 0x564, s2: 0x588, s3: 0x727, s4: 0x4c0, s5: 0x534, s6: 0x7b5, s7: 0x85a, s8: 0x94c, x0: 0x881, x1: 0x71f, x2: 0xa36, memory: {0x4c0: 96, 0x534: f0, 0x564: 6d, 0x588: be, 0x71f: b300000000000000 20, 0x7b5: de, 0x85a: 8b, 0x881: 0e, 0x94c: 79, 0xa36: ec}}
    run: |
      sb.add.rl [s1], sp
      sb.add [s2], a0
      sb.add.rl [s3], a1
      sb.add [s4], a2
      sb.add.rl [s5], a3
      sb.add [s6], a4
      sb.add.rl [s7], a5
      sb.add [s8], a6
      sb.add.rl [x0], a7
      sb.add [x1], ra
      sb.add.rl [x2], s0
    expect: {memory: {0x4c0: 61, 0x534: 69, 0x564: 80, 0x588: b8, 0x71f: 6c00000000000000 d3, 0x7b5: b8, 0x85a: 0d, 0x881: e4, 0x94c: 64, 0xa36: ea}}
  - name: turns 22 to 26, for every-code
    given: {sp: 0x7a0, s1: 0x6757f91117e33725, s2: 0xe9755605a80edb71, x3: 0x577, t: [0xa1b, 0x8bc, 0x657], u: [28, 0x9fd94ecedf56e64f, 0x661fae7c397b51e2, 0xc056f98f759c8ee5], memory: {0x577: 6b, 0x657: ad, 0x7a0: e5, 0x8bc: d1, 0xa1b: e6}}
    run: sb.add [x3], s1; sb.add.rl [sp], s2; sb.add [t#1], u#2; sb.add.rl [t#2], u#3; sb.add [t#3], u#4
    expect: {memory: {0x577: 90, 0x657: 92, 0x7a0: 56, 0x8bc: b3, 0xa1b: 35}}
  - name: turns 27 to 29, for every-code
    given: {t: [0x3d07b16027a54a37, 0x24b496747dfac78f, 0xb96620268832de81, 0x49f], u: [0x8d7, 0x47a], memory: {0x47a: 1b, 0x49f: 69, 0x8d7: 7a}}
    run: sb.add.rl [t#4], t#1; sb.add [u#1], t#2; sb.add.rl [u#2], t#3
    expect: {memory: {0x47a: 9c, 0x49f: a0, 0x8d7: 09}}
  - name: turns 30 to 31, for every-code
    given: {t: [24, 25, 26, 0x613d67357d34d18d], u: [0x462038f2b6f4f66a, 29, 0x853, 0x8b0], memory: {0x853: bc, 0x8b0: 20}}
    run: sb.add [u#3], t#4; sb.add.rl [u#4], u#1
    expect: {memory: {0x853: 49, 0x8b0: 8a}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1, for own-queue
    given: {t: [0x90c], memory: {0x90c: f8}}
    run: sb.add.rl [t#1], t#1
    expect: {memory: {0x90c: 04}}
  - name: all from t#4, for own-queue
    given: {t: [24, 25, 26, 0x903], memory: {0x903: 2e}}
    run: sb.add [t#4], t#4
    expect: {memory: {0x903: 31}}
  - name: all from u#1, for own-queue
    given: {u: [0x46c], memory: {0x46c: ca}}
    run: sb.add.rl [u#1], u#1
    expect: {memory: {0x46c: 36}}
  - name: all from u#4, for own-queue
    given: {u: [28, 29, 30, 0x46c], memory: {0x46c: 34}}
    run: sb.add.rl [u#4], u#4
    expect: {memory: {0x46c: a0}}
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of 0x8047300b, for encoding
    given: {a2: 0x530ba1907cddcacc, s3: 0xaef, memory: {0xaef: 6c}}
    run: sb.add [s3], a2
    expect: {memory: {0xaef: 38}}
  - name: the fields of 0x827a300b, for encoding
    given: {a5: 0x221ee5000220aa13, x0: 0x84b, memory: {0x84b: ba}}
    run: sb.add.rl [x0], a5
    expect: {memory: {0x84b: cd}}
  - name: the fields of 0x81b8b00b, for encoding
    given: {s6: 0x80d, t: [24, 25, 26, 0x8d913131ac5015b], memory: {0x80d: 2a}}
    run: sb.add [s6], t#4
    expect: {memory: {0x80d: 85}}
  - name: the fields of 0x83e1300b, for encoding
    given: {a0: 0x571, u: [28, 29, 0x9a9b2f949c9abe3a], memory: {0x571: 1f}}
    run: sb.add.rl [a0], u#3
    expect: {memory: {0x571: 59}}
  - name: the fields of 0x8314b00b, for encoding
    given: {a7: 0x86c, s6: 0xa3c82ee2ab227113, memory: {0x86c: 5c}}
    run: sb.add.rl [a7], s6
    expect: {memory: {0x86c: 6f}}
  - name: the fields of 0x808fb00b, for encoding
    given: {a6: 0xd71f21147e5164cc, u: [28, 29, 30, 0x66b], memory: {0x66b: 41}}
    run: sb.add [u#4], a6
    expect: {memory: {0x66b: 0d}}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U, for routing
    given: {t: [24, 25, 26, 0x466], u: [28, 29, 30, 0x157e66c217f04bd3], memory: {0x466: 7e}}
    run: sb.add [t#4], u#4
    expect: {memory: {0x466: 51}}
  - name: full queues, U to T, for routing
    given: {t: [24, 25, 26, 0xf0f89d58d7b25820], u: [28, 29, 30, 0xa7f], memory: {0xa7f: f1}}
    run: sb.add.rl [u#4], t#4
    expect: {memory: {0xa7f: 11}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source, for aliasing
    given: {x3: 0x750, memory: {0x750: d0}}
    run: sb.add [x3], x3
    expect: {memory: {0x750: 20}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero, for nowhere
    given: {a0: 0x9bbcf7d4f7f080f4, memory: {0x0: b0}}
    run: sb.add [zero], a0
    expect: {memory: {0x0: a4}}
  - name: SrcR is zero, for nowhere
    given: {a0: 0x750, memory: {0x750: 72}}
    run: sb.add [a0], zero
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0xadc, a1: 0x9a79fcacc6a85642}
  cases:
  - name: SrcL is t#1, for missing-entries
    given: {u: [28, 29, 30, 31], memory: {0xadc: 45}}
    run: sb.add.rl [t#1], u#2
  - name: SrcL is t#2, for missing-entries
    given: {t: [24], memory: {0xadc: 45}}
    run: sb.add.rl [t#2], a1
  - name: SrcL is t#3, for missing-entries
    given: {t: [24, 25], memory: {0xadc: 45}}
    run: sb.add.rl [t#3], a1
  - name: SrcL is t#4, for missing-entries
    given: {t: [24, 25, 26], memory: {0xadc: 45}}
    run: sb.add.rl [t#4], a1
  - name: SrcL is u#1, for missing-entries
    given: {t: [24, 25, 26, 27], memory: {0xadc: 45}}
    run: sb.add.rl [u#1], t#2
  - name: SrcL is u#2, for missing-entries
    given: {u: [28], memory: {0xadc: 45}}
    run: sb.add.rl [u#2], a1
  - name: SrcL is u#3, for missing-entries
    given: {u: [28, 29], memory: {0xadc: 45}}
    run: sb.add.rl [u#3], a1
  - name: SrcL is u#4, for missing-entries
    given: {u: [28, 29, 30], memory: {0xadc: 45}}
    run: sb.add.rl [u#4], a1
  - name: SrcR is t#1, for missing-entries
    given: {a0: 0x6ca, a1: 0x6b022dd15c0a4dbc, u: [28, 29, 30, 31], memory: {0x6ca: c4}}
    run: sb.add [u#1], t#1
  - name: SrcR is t#2, for missing-entries
    given: {a0: 0x6ca, a1: 0x6b022dd15c0a4dbc, t: [24], memory: {0x6ca: c4}}
    run: sb.add [a0], t#2
  - name: SrcR is t#3, for missing-entries
    given: {a0: 0x6ca, a1: 0x6b022dd15c0a4dbc, t: [24, 25], memory: {0x6ca: c4}}
    run: sb.add [a0], t#3
  - name: SrcR is t#4, for missing-entries
    given: {a0: 0x6ca, a1: 0x6b022dd15c0a4dbc, t: [24, 25, 26], memory: {0x6ca: c4}}
    run: sb.add [a0], t#4
  - name: SrcR is u#1, for missing-entries
    given: {a0: 0x6ca, a1: 0x6b022dd15c0a4dbc, t: [24, 25, 26, 27], memory: {0x6ca: c4}}
    run: sb.add [t#1], u#1
  - name: SrcR is u#2, for missing-entries
    given: {a0: 0x6ca, a1: 0x6b022dd15c0a4dbc, u: [28], memory: {0x6ca: c4}}
    run: sb.add [a0], u#2
  - name: SrcR is u#3, for missing-entries
    given: {a0: 0x6ca, a1: 0x6b022dd15c0a4dbc, u: [28, 29], memory: {0x6ca: c4}}
    run: sb.add [a0], u#3
  - name: SrcR is u#4, for missing-entries
    given: {a0: 0x6ca, a1: 0x6b022dd15c0a4dbc, u: [28, 29, 30], memory: {0x6ca: c4}}
    run: sb.add [a0], u#4
- rule: Only a write to the line ends a reservation
  given: {tpc: 0xfc, a0: 0x800, a1: 1}
  run: lr.d [s0], ->zero; sb.add [a0], a1; sc.d s0, [s0], ->t
  cases:
  - name: in the reserved line
    given: {s0: 0x800, memory: {0x800: f4}}
    expect: {t: [1], memory: {0x800: f5}}
  - name: just past it
    given: {s0: 0x7c0, memory: {0x800: be}}
    expect: {t: [0], memory: {0x7c0: c007, 0x800: bf}}
