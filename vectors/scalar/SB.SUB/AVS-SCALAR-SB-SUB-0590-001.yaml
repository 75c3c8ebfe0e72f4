id: AVS-SCALAR-SB-SUB-0590-001
summary: SB.SUB in 0.59.0
instruction: SB.SUB
origin: avs fill, with the model's results
from: 0.59.0
run: sb.sub [a0], a1
expect: {fault: IllegalInstruction}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  given: {a0: 0x968, a1: 0x1fc21db1e6ca5aa1, memory: {0x968: 80}}
  expect: {memory: {0x968: df}}
  cases:
  - name: sb.sub [a0], a1
  - name: sb.sub.rl [a0], a1
    run: sb.sub.rl [a0], a1
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x968, a1: 0x1fc21db1e6ca5aa1, memory: {0x968: 80}}
  cases:
  - name: bit 7 inverted
    run: 0xc031308b
  - name: bit 8 inverted
    run: 0xc031310b
  - name: bit 9 inverted
    run: 0xc031320b
  - name: bit 10 inverted
    run: 0xc031340b
  - name: bit 11 inverted
    run: 0xc031380b
  - name: bit 12 inverted
    run: 0xc031200b
  - name: bit 13 inverted
    run: 0xc031100b
  - name: bit 14 inverted
    run: 0xc031700b
  - name: bit 26 inverted
    run: 0xc431300b
  - name: bit 27 inverted
    run: 0xc831300b
  - name: bit 28 inverted
    run: 0xd031300b
  - name: bit 29 inverted
    run: 0xe031300b
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 10, for lanes
    given: {sp: 0x600, a0: 0xb5b69fdd5c20562d, a1: 0x611, a2: 0xd29f04daf61103cf, a3: 0x622, a4: 0x166fd176dc3f783f, a5: 0x633, a6: 0xe0017bb84bf8af89, a7: 0x644, ra: 0xf16e80ca45eb8235, s0: 0x655, s1: 0x39722f9a8918625, s2: 0x666, s3: 0xafb4cc88987eafa1, s4: 0x677, s5: 0xd6f3999a8b081322, s6: 0x688, s7: 0xcaf3616e62ff631a, s8: 0x699, x0: 0xb116a1eaebf2a6b5, x1: 0x6aa, x2: 0xf166afc5dcd734d1, memory: {0x600: d3, 0x611: fa, 0x622: 85, 0x633: d2, 0x644: 73, 0x655: fe, 0x666: 3d, 0x677: ad, 0x688: 17, 0x699: de, 0x6aa: e2}}
    run: |
      sb.sub [sp], a0
      sb.sub [a1], a2
      sb.sub [a3], a4
      sb.sub [a5], a6
      sb.sub [a7], ra
      sb.sub.rl [s0], s1
      sb.sub.rl [s2], s3
      sb.sub.rl [s4], s5
      sb.sub.rl [s6], s7
      sb.sub.rl [s8], x0
      sb.sub [x1], x2
    expect: {memory: {0x600: a6, 0x611: 2b, 0x622: 46, 0x633: 49, 0x644: 3e, 0x655: d9, 0x666: 9c, 0x677: 8b, 0x688: fd, 0x699: 29, 0x6aa: 11}}
  - name: at byte 11 to 15, for lanes
    given: {sp: 0x6bb, a0: 0x217e4329258eee5d, a1: 0x6cc, a2: 0x786ca986018ab4bb, a3: 0x6dd, a4: 0x6232854cf231c571, a5: 0x6ee, a6: 0x165d347558d15fa7, a7: 0x6ff, ra: 0x696f52a5115abce4, memory: {0x6bb: e2, 0x6cc: 46, 0x6dd: 57, 0x6ee: 94, 0x6ff: 26}}
    run: sb.sub [sp], a0; sb.sub [a1], a2; sb.sub.rl [a3], a4; sb.sub.rl [a5], a6; sb.sub [a7], ra
    expect: {memory: {0x6bb: 85, 0x6cc: 8b, 0x6dd: e6, 0x6ee: ed, 0x6ff: 42}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: at the start of a line, for crossings
    given: {a0: 0x540, a1: 0x733a88629353a1e, memory: {0x540: fe}}
    expect: {memory: {0x540: e0}}
  - name: at the end of a line, for crossings
    given: {a0: 0xa7f, a1: 0xed57c951cda5fa07, memory: {0xa7f: ff}}
    run: sb.sub.rl [a0], a1
    expect: {memory: {0xa7f: f8}}
  - name: at the start of a page, for crossings
    given: {a0: 0x5000, a1: 0x7c63274e93571184, memory_size: 32768, memory: {0x5000: ff}}
    expect: {memory: {0x5000: 7b}}
  - name: at the end of a page, for crossings
    given: {a0: 0xefff, a1: 0x4bcf63d1b1c14b25, memory_size: 65536, memory: {0xefff: 83}}
    expect: {memory: {0xefff: 5e}}
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: at the start of 64 KiB, for high-addresses
    given: {a0: 0x10000, a1: 0x5ce83b55dd64a6d3, memory_size: 131072, memory: {0x10000: 1c}}
    expect: {memory: {0x10000: 49}}
  - name: at the end of 64 KiB, for high-addresses
    given: {a0: 0x2ffff, a1: 0x9ffdbae59f986e68, memory_size: 262144, memory: {0x2ffff: 4b}}
    run: sb.sub.rl [a0], a1
    expect: {memory: {0x2ffff: e3}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory, for last-places
    given: {a0: 0xfff, a1: 0x66756bf269e58fb6, memory: {0xfff: 3b}}
    expect: {memory: {0xfff: 85}}
  - name: the end of an application's memory, for last-places
    given: {a0: 0xbff, a1: 0xcb77b789983e353a, ring: 2, memory: {0xbff: 0c}}
    run: sb.sub.rl [a0], a1
    expect: {memory: {0xbff: d2}}
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  tags: [memory-bound]
  breaks: access-in-memory
  run: sb.sub.rl [a0], a1
  cases:
  - name: past the end, for faults
    given: {a0: 0x1000, a1: 0xfcb2ee5f2e0af136, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory, for faults
    given: {a0: 0xc00, a1: 0x48d7d77bf6e61cf0, ring: 2, memory: {0xc00: 6a}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set, for faults
    given: {a0: 0x100000798, a1: 0xacc6f1cefc86211e}
    run: sb.sub [a0], a1
    expect: {fault: DataPage, address: 0x100000798}
  - name: bit 63 set, for faults
    given: {a0: 0x8000000000000798, a1: 0x70305fc2f2587e6c}
    expect: {fault: DataPage, address: 0x8000000000000798}
  - name: the top of the address space, for faults
    given: {a0: -1, a1: 0x84b08fbc947f4350}
    expect: {fault: DataPage, address: 0xffffffffffffffff}
  - name: another high bit set, for faults
    given: {a0: 0x800000000798, a1: 0x2f90137866cf8a06}
    run: sb.sub [a0], a1
    expect: {fault: DataPage, address: 0x800000000798}
- rule: Just the element is read and written; a word is sign-extended, and less is not
  cases:
  - name: the smallest, for elements
    given: {a0: 0x932, a1: 0xbcf6621dec531b7f, memory: {0x930: 1b90802801}}
    expect: {memory: {0x932: 01}}
  - name: the largest, for elements
    given: {a0: 0xa68, a1: 0x1e31f9b2db2a8d80, memory: {0xa66: 23a47fd28a}}
    expect: {memory: {0xa68: ff}}
  - name: zero, for elements
    given: {a0: 0x7a3, a1: 0x7494c0aa3064cdff, memory: {0x7a1: 75880044df}}
    expect: {memory: {0x7a3: 01}}
  - name: all ones, for elements
    given: {a0: 0x505, a1: 0xd57ce1bd4eb35500, memory: {0x503: 9e75ff77a7}}
    expect: {}
  - name: mixed bytes, for elements
    given: {a0: 0x47b, a1: 0xf84e905a8e813f17, memory: {0x479: b6e5e8a156}}
    expect: {memory: {0x47b: d1}}
  - name: their complement, for elements
    given: {a0: 0x9f4, a1: 0x1542fca716413be8, memory: {0x9f2: 24a217905c}}
    expect: {memory: {0x9f4: 2f}}
- rule: Memory gets the operation's result at its own width
  given: {sp: 0x800, a1: 0x801, a3: 0x802, a4: 0x803}
  cases:
  - name: the limits, 0 and 0 to the largest and 1, for updates
    given: {a0: 0x8811bb7bba028500, a2: 0xd2ae0aa8de9f5901, a4: 0x5d682f32d97bcbff, a5: 0x803, a6: 0x816610f7b567eb7f, a7: 0x804, ra: 0x7456cea905b67780, s0: 0x805, s1: 0x806, s2: 0x807, s3: 0x808, s4: 0x809, s5: 0x80a, s6: 0x80b, s7: 0x80c, s8: 0x80d, x0: 0x80e, x1: 0x80f, x2: 0x810, memory: {0x805: 0101010101ffffff ffff7f7f}}
    run: |
      sb.sub [sp], a0
      sb.sub [a1], a2
      sb.sub [a3], a4
      sb.sub [a5], a6
      sb.sub [a7], ra
      sb.sub [s0], a0
      sb.sub [s1], a2
      sb.sub [s2], a4
      sb.sub [s3], a6
      sb.sub [s4], ra
      sb.sub [s5], a0
      sb.sub [s6], a2
      sb.sub [s7], a4
      sb.sub [s8], a6
      sb.sub [x0], ra
      sb.sub [x1], a0
      sb.sub [x2], a2
    expect: {memory: {0x801: ff01818001000282 81fffe00807f7f7e}}
  - name: the limits, the largest and -1 to the smallest and the smallest, for updates
    given: {sp: 0x811, a0: 0x5d682f32d97bcbff, a1: 0x812, a2: 0x816610f7b567eb7f, a3: 0x813, a4: 0x7456cea905b67780, a5: 0x814, a6: 0x8811bb7bba028500, a7: 0x815, ra: 0xd2ae0aa8de9f5901, s0: 0x816, s1: 0x817, s2: 0x818, memory: {0x811: 7f7f7f8080808080}}
    run: sb.sub [sp], a0; sb.sub [a1], a2; sb.sub [a3], a4; sb.sub [a5], a6; sb.sub [a7], ra; sb.sub [s0], a0; sb.sub [s1], a2; sb.sub [s2], a4
    expect: {memory: {0x811: 8000ff807f810100}}
  - name: mixed bits, positive and one value to negative and its complement, for updates
    given: {a0: 0xd3a62232a409b373, a2: 0x48ffdcb8a81e6b8c, memory: {0x800: 5252adad}}
    run: sb.sub [sp], a0; sb.sub [a1], a2; sb.sub [a3], a0; sb.sub [a4], a2
    expect: {memory: {0x800: dfc63a21}}
  - name: a borrow that ends at bit 1 to 8, for updates
    given: {a0: 0xf347c624d7f25155, a2: 0xdf662dfe0b78592b, a5: 0x804, a6: 0x805, a7: 0x806, ra: 0x807, memory: {0x800: aad6acdab4ead42a}}
    run: sb.sub [sp], a0; sb.sub [a1], a2; sb.sub [a3], a0; sb.sub [a4], a2; sb.sub [a5], a0; sb.sub [a6], a2; sb.sub [a7], a0; sb.sub [ra], a2
    expect: {memory: {0x800: 55ab57af5fbf7fff}}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  tags: [memory-bound]
  cases:
  - name: with a reservation, for kept-reservation
    breaks: access-in-memory
    given: {a0: 0x10000000000, a1: 1, reservation: 0x900}
    expect: {fault: DataPage, address: 0x10000000000}
- rule: What the instruction does not name stays as it is
  cases:
  - name: among other values, for bystanders
    given: {sp: -1, a0: 0x7e1, a1: 0xc624cdbac770e0bc, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x7e1: 2a}}
    expect: {memory: {0x7e1: 6e}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10, for every-code
    given: {sp: 0x835, a0: 0x913, a1: 0x6ae, a2: 0x8c7, a3: 0xa05, a4: 0x458, a5: 0xaf4, a6: 0x7e9, a7: 0xa96, ra: 0x6b7, s0: 0xaa4, s2: 0xa106da6537ff3201, s3: 0x21cdd0b047445db, s4: 0x122e67871143f58f, s5: 0xf40aa6ad3f56273b, s6: 0x6e70ab2715a8cab9, s7: 0x6efea0452028fa67, s8: 0x6e2ace1793db207a, x0: 0x1f08e9dad787db55, x1: 0x5dbe3861817f1beb, x2: 0x83f874cba2b2217, x3: 0x5ed1b01c7ac08488, memory: {0x458: b4, 0x6ae: 80, 0x6b7: 33, 0x7e9: 65, 0x835: d4, 0x8c7: 19, 0x913: b7, 0xa05: 2a, 0xa96: 7e, 0xaa4: fe, 0xaf4: d9}}
    run: |
      sb.sub [sp], s2
      sb.sub.rl [a0], s3
      sb.sub [a1], s4
      sb.sub.rl [a2], s5
      sb.sub [a3], s6
      sb.sub.rl [a4], s7
      sb.sub [a5], s8
      sb.sub.rl [a6], x0
      sb.sub [a7], x1
      sb.sub.rl [ra], x2
      sb.sub [s0], x3
    expect: {memory: {0x458: 4d, 0x6ae: f1, 0x6b7: 1c, 0x7e9: 10, 0x835: d3, 0x8c7: de, 0x913: dc, 0xa05: 71, 0xa96: 93, 0xaa4: 76, 0xaf4: 5f}}
  - name: turns 11 to 21, for every-code
    given: {sp: 0x23d4d8aec90b50ec, a0: 0x646e705da6a4aa13, a1: 0xfe5afaf7bd8ebaf4, a2: 0xabcb848bc09cccb0, a3: 0x72e2f7a19e82ab40, a4: 0x2d2a8562e59d7c2f, a5: 0xc01510cdd3b0276b, a6: 0xc8cc1b39f9a92048, a7: 0x4d53dc7d661f934e, ra: 0xacbfbb37a381df6b, s0: 0x7c3c7500c7945541, s1: 0x86c, s2: 0x9a3, s3: 0x83d, s4: 0x612, s5: 0x448, s6: 0x591, s7: 0x563, s8: 0x660, x0: 0x5d0, x1: 0xa5d, x2: 0x861, memory: {0x448: a8, 0x563: d7, 0x591: 7a, 0x5d0: 28, 0x612: 76, 0x660: ec, 0x83d: 8c, 0x861: 41, 0x86c: ee, 0x9a3: d6, 0xa5d: 86}}
    run: |
      sb.sub.rl [s1], sp
      sb.sub [s2], a0
      sb.sub.rl [s3], a1
      sb.sub [s4], a2
      sb.sub.rl [s5], a3
      sb.sub [s6], a4
      sb.sub.rl [s7], a5
      sb.sub [s8], a6
      sb.sub.rl [x0], a7
      sb.sub [x1], ra
      sb.sub.rl [x2], s0
    expect: {memory: {0x448: 68, 0x563: 6c, 0x591: 4b, 0x5d0: da, 0x612: c6, 0x660: a4, 0x83d: 98, 0x861: 00, 0x86c: 02, 0x9a3: c3, 0xa5d: 1b}}
  - name: turns 22 to 26, for every-code
    given: {sp: 0xaf5, s1: 0xab1fe28928eec055, s2: 0x61d6e757c1a80ac5, x3: 0x442, t: [0x603, 0x793, 0x45f], u: [28, 0xfe0ed3b86576dd63, 0xafc922943b5a13eb, 0xb1f75fa3793addee], memory: {0x442: 8e, 0x45f: 51, 0x603: 84, 0x793: 85, 0xaf5: 0a}}
    run: sb.sub [x3], s1; sb.sub.rl [sp], s2; sb.sub [t#1], u#2; sb.sub.rl [t#2], u#3; sb.sub [t#3], u#4
    expect: {memory: {0x442: 39, 0x45f: 63, 0x603: 21, 0x793: 9a, 0xaf5: 45}}
  - name: turns 27 to 29, for every-code
    given: {t: [0x6f44d556e2509741, 0x202106230cf0cceb, 0x85db864b5705afe0, 0x78d], u: [0x68c, 0x731], memory: {0x68c: 82, 0x731: e4, 0x78d: 49}}
    run: sb.sub.rl [t#4], t#1; sb.sub [u#1], t#2; sb.sub.rl [u#2], t#3
    expect: {memory: {0x68c: 97, 0x731: 04, 0x78d: 08}}
  - name: turns 30 to 31, for every-code
    given: {t: [24, 25, 26, 0x7440b591e82e8561], u: [0xf9964f0f09818f14, 29, 0x6ab, 0x543], memory: {0x543: c9, 0x6ab: 73}}
    run: sb.sub [u#3], t#4; sb.sub.rl [u#4], u#1
    expect: {memory: {0x543: b5, 0x6ab: 12}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1, for own-queue
    given: {t: [0x860], memory: {0x860: 59}}
    run: sb.sub.rl [t#1], t#1
    expect: {memory: {0x860: f9}}
  - name: all from t#4, for own-queue
    given: {t: [24, 25, 26, 0x8b6], memory: {0x8b6: aa}}
    run: sb.sub [t#4], t#4
    expect: {memory: {0x8b6: f4}}
  - name: all from u#1, for own-queue
    given: {u: [0x9d1], memory: {0x9d1: 08}}
    run: sb.sub.rl [u#1], u#1
    expect: {memory: {0x9d1: 37}}
  - name: all from u#4, for own-queue
    given: {u: [28, 29, 30, 0x610], memory: {0x610: 93}}
    run: sb.sub [u#4], u#4
    expect: {memory: {0x610: 83}}
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of 0xc259300b, for encoding
    given: {a3: 0x6d6f8110089e5e31, s7: 0x847, memory: {0x847: 68}}
    run: sb.sub.rl [s7], a3
    expect: {memory: {0x847: 37}}
  - name: the fields of 0xc09ab00b, for encoding
    given: {a7: 0x33ec69292b735b0d, x1: 0x90f, memory: {0x90f: 22}}
    run: sb.sub [x1], a7
    expect: {memory: {0x90f: 15}}
  - name: the fields of 0xc360b00b, for encoding
    given: {sp: 0x4f7, x2: 0x3689024fb507e123, memory: {0x4f7: 2f}}
    run: sb.sub.rl [sp], x2
    expect: {memory: {0x4f7: 0c}}
  - name: the fields of 0xc22e300b, for encoding
    given: {a0: 0x8f2037b644ce36a8, u: [0x812], memory: {0x812: a9}}
    run: sb.sub.rl [u#1], a0
    expect: {memory: {0x812: 01}}
  - name: the fields of 0xc1c5b00b, for encoding
    given: {s0: 0xa8f, u: [0xa60b1fbfb588f830], memory: {0xa8f: d4}}
    run: sb.sub [s0], u#1
    expect: {memory: {0xa8f: a4}}
  - name: the fields of 0xc1b7300b, for encoding
    given: {s3: 0xa0e, t: [24, 25, 26, 0xbe89fe5d66372c3], memory: {0xa0e: 6f}}
    run: sb.sub [s3], t#4
    expect: {memory: {0xa0e: ac}}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U, for routing
    given: {t: [24, 25, 26, 0x49e], u: [28, 29, 30, 0xa958f331def8bc84], memory: {0x49e: 30}}
    run: sb.sub [t#4], u#4
    expect: {memory: {0x49e: ac}}
  - name: full queues, U to T, for routing
    given: {t: [24, 25, 26, 0x1f043a140548c119], u: [28, 29, 30, 0x629], memory: {0x629: b9}}
    run: sb.sub.rl [u#4], t#4
    expect: {memory: {0x629: a0}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source, for aliasing
    given: {x3: 0x7b4, memory: {0x7b4: bd}}
    run: sb.sub [x3], x3
    expect: {memory: {0x7b4: 09}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero, for nowhere
    given: {a0: 0x12b4b180a00f9292, memory: {0x0: e8}}
    run: sb.sub [zero], a0
    expect: {memory: {0x0: 56}}
  - name: SrcR is zero, for nowhere
    given: {a0: 0x543, memory: {0x543: 64}}
    run: sb.sub [a0], zero
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x7da, a1: 0x5660963719345068}
  cases:
  - name: SrcL is t#1, for missing-entries
    given: {u: [28, 29, 30, 31], memory: {0x7da: 07}}
    run: sb.sub.rl [t#1], u#2
  - name: SrcL is t#2, for missing-entries
    given: {t: [24], memory: {0x7da: 07}}
    run: sb.sub.rl [t#2], a1
  - name: SrcL is t#3, for missing-entries
    given: {t: [24, 25], memory: {0x7da: 07}}
    run: sb.sub.rl [t#3], a1
  - name: SrcL is t#4, for missing-entries
    given: {t: [24, 25, 26], memory: {0x7da: 07}}
    run: sb.sub.rl [t#4], a1
  - name: SrcL is u#1, for missing-entries
    given: {t: [24, 25, 26, 27], memory: {0x7da: 07}}
    run: sb.sub.rl [u#1], t#2
  - name: SrcL is u#2, for missing-entries
    given: {u: [28], memory: {0x7da: 07}}
    run: sb.sub.rl [u#2], a1
  - name: SrcL is u#3, for missing-entries
    given: {u: [28, 29], memory: {0x7da: 07}}
    run: sb.sub.rl [u#3], a1
  - name: SrcL is u#4, for missing-entries
    given: {u: [28, 29, 30], memory: {0x7da: 07}}
    run: sb.sub.rl [u#4], a1
  - name: SrcR is t#1, for missing-entries
    given: {a0: 0x852, a1: 0xd087105b15c9199b, u: [28, 29, 30, 31], memory: {0x852: 17}}
    run: sb.sub.rl [u#1], t#1
  - name: SrcR is t#2, for missing-entries
    given: {a0: 0x852, a1: 0xd087105b15c9199b, t: [24], memory: {0x852: 17}}
    run: sb.sub.rl [a0], t#2
  - name: SrcR is t#3, for missing-entries
    given: {a0: 0x852, a1: 0xd087105b15c9199b, t: [24, 25], memory: {0x852: 17}}
    run: sb.sub.rl [a0], t#3
  - name: SrcR is t#4, for missing-entries
    given: {a0: 0x852, a1: 0xd087105b15c9199b, t: [24, 25, 26], memory: {0x852: 17}}
    run: sb.sub.rl [a0], t#4
  - name: SrcR is u#1, for missing-entries
    given: {a0: 0x852, a1: 0xd087105b15c9199b, t: [24, 25, 26, 27], memory: {0x852: 17}}
    run: sb.sub.rl [t#1], u#1
  - name: SrcR is u#2, for missing-entries
    given: {a0: 0x852, a1: 0xd087105b15c9199b, u: [28], memory: {0x852: 17}}
    run: sb.sub.rl [a0], u#2
  - name: SrcR is u#3, for missing-entries
    given: {a0: 0x852, a1: 0xd087105b15c9199b, u: [28, 29], memory: {0x852: 17}}
    run: sb.sub.rl [a0], u#3
  - name: SrcR is u#4, for missing-entries
    given: {a0: 0x852, a1: 0xd087105b15c9199b, u: [28, 29, 30], memory: {0x852: 17}}
    run: sb.sub.rl [a0], u#4
- rule: Only a write to the line ends a reservation
  given: {tpc: 0xfc, a0: 0x800, a1: 1}
  run: lr.d [s0], ->zero; sb.sub [a0], a1; sc.d s0, [s0], ->t
  cases:
  - name: in the reserved line
    given: {s0: 0x800, memory: {0x800: aa}}
    expect: {t: [1], memory: {0x800: a9}}
  - name: just past it
    given: {s0: 0x7c0, memory: {0x800: 4c}}
    expect: {t: [0], memory: {0x7c0: c007, 0x800: 4b}}
