id: AVS-SCALAR-SW-SUB-0590-001
summary: SW.SUB in 0.59.0
instruction: SW.SUB
origin: avs fill, with the model's results
from: 0.59.0
run: sw.sub [a0], a1
expect: {fault: IllegalInstruction}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  given: {a0: 0x630, a1: 0x77d72685062c1566, memory: {0x630: c2381c42}}
  expect: {memory: {0x630: 5c23f03b}}
  cases:
  - name: sw.sub [a0], a1
  - name: sw.sub.rl [a0], a1
    run: sw.sub.rl [a0], a1
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x630, a1: 0x77d72685062c1566, memory: {0x630: c2381c42}}
  cases:
  - name: bit 7 inverted
    run: 0x4031308b
  - name: bit 8 inverted
    run: 0x4031310b
  - name: bit 9 inverted
    run: 0x4031320b
  - name: bit 10 inverted
    run: 0x4031340b
  - name: bit 11 inverted
    run: 0x4031380b
  - name: bit 12 inverted
    run: 0x4031200b
  - name: bit 13 inverted
    run: 0x4031100b
  - name: bit 14 inverted
    run: 0x4031700b
  - name: bit 26 inverted
    run: 0x4431300b
  - name: bit 27 inverted
    run: 0x4831300b
  - name: bit 28 inverted
    run: 0x5031300b
  - name: bit 29 inverted
    run: 0x6031300b
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12, for lanes
    given: {sp: 0x600, a0: 0x74e7efa1d466371b, a1: 0x644, a2: 0x64697b7abde5536a, a3: 0x688, a4: 0xad2ab03a0efbad82, a5: 0x6cc, a6: 0x2413b2b86e2f6359, memory: {0x600: 0126cbbd, 0x644: 7c573f1e, 0x688: 6b0a7e99, 0x6cc: 73e733fe}}
    run: sw.sub [sp], a0; sw.sub.rl [a1], a2; sw.sub.rl [a3], a4; sw.sub.rl [a5], a6
    expect: {memory: {0x600: e6ee64e9, 0x644: 12045a60, 0x688: e95c828a, 0x6cc: 1a840490}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: at the start of a line, for crossings
    given: {a0: 0x540, a1: 0xbbde063e2e7e8a51, memory: {0x540: 146b6310}}
    run: sw.sub.rl [a0], a1
    expect: {memory: {0x540: c3e0e4e1}}
  - name: at the end of a line, for crossings
    given: {a0: 0xa7c, a1: 0x79bdd92b04b9b3bb, memory: {0xa7c: 38c1bfe2}}
    expect: {memory: {0xa7c: 7d0d06de}}
  - name: at the start of a page, for crossings
    given: {a0: 0x5000, a1: 0x5750fc5b7873cae6, memory_size: 32768, memory: {0x5000: 1a25acc0}}
    expect: {memory: {0x5000: 345a3848}}
  - name: at the end of a page, for crossings
    given: {a0: 0xeffc, a1: 0x3393cbeda583d3f2, memory_size: 65536, memory: {0xeffc: ebe93f4d}}
    expect: {memory: {0xeffc: f915bca7}}
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: at the start of 64 KiB, for high-addresses
    given: {a0: 0x10000, a1: 0x767f875520ce5b9a, memory_size: 131072, memory: {0x10000: 275760c5}}
    run: sw.sub.rl [a0], a1
    expect: {memory: {0x10000: 8dfb91a4}}
  - name: at the end of 64 KiB, for high-addresses
    given: {a0: 0x2fffc, a1: 0x4466fc9d255f40c0, memory_size: 262144, memory: {0x2fffc: 4beb429e}}
    expect: {memory: {0x2fffc: 8baae378}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory, for last-places
    given: {a0: 0xffc, a1: 0x1762d9834b91cbbc, ring: 1, memory: {0xffc: 708e1901}}
    expect: {memory: {0xffc: b4c287b5}}
  - name: the end of an application's memory, for last-places
    given: {a0: 0xbfc, a1: 0x7fce4f2ab393df7f, ring: 4, memory: {0xbfc: 96ce851b}}
    run: sw.sub.rl [a0], a1
    expect: {memory: {0xbfc: 17eff167}}
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1, for faults
    breaks: access-aligned
    given: {a0: 0x4a9, a1: 0x1fcfe6525eae25a5, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x4a9: 7b8a31ad}}
    run: sw.sub.rl [a0], a1
    expect: {fault: DataAlignment, address: 0x4a9}
  - name: off by 2, for faults
    breaks: access-aligned
    given: {a0: 0x4aa, a1: 0x30fe61d756b0b13d, memory: {0x4aa: 8b6c7205}}
    run: sw.sub.rl [a0], a1
    expect: {fault: DataAlignment, address: 0x4aa}
  - name: misaligned and out of reach, for faults
    breaks: access-aligned
    given: {a0: -1, a1: 0x6cfbcd9f19d848c9}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end, for faults
    tags: [memory-bound]
    given: {a0: 0x1000, a1: 0xd87e181c57b149f5}
    run: sw.sub.rl [a0], a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory, for faults
    tags: [memory-bound]
    given: {a0: 0xc00, a1: 0xdd1fb39945ea1ca, ring: 2, memory: {0xc00: 4e54a8aa}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set, for faults
    tags: [memory-bound]
    given: {a0: 0x1000004a8, a1: 0x537e7d962bd19531}
    run: sw.sub.rl [a0], a1
    expect: {fault: DataPage, address: 0x1000004a8}
  - name: bit 63 set, for faults
    tags: [memory-bound]
    given: {a0: 0x80000000000004a8, a1: 0x893d39f5f7a86e60}
    expect: {fault: DataPage, address: 0x80000000000004a8}
  - name: the top of the address space, for faults
    tags: [memory-bound]
    given: {a0: -4, a1: 0xefc4f90119c94721}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set, for faults
    tags: [memory-bound]
    given: {a0: 0x2000004a8, a1: 0xb0c2074d2fcef324}
    expect: {fault: DataPage, address: 0x2000004a8}
- rule: Just the element is read and written; a word is sign-extended, and less is not
  cases:
  - name: the smallest, for elements
    given: {a0: 0x99c, a1: 0xeaa18c637fffffff, memory: {0x99a: 853f000000800d7e}}
    expect: {memory: {0x99c: 01000000}}
  - name: the largest, for elements
    given: {a0: 0x944, a1: 0x296567dd80000000, memory: {0x942: 2bfeffffff7f20fa}}
    expect: {memory: {0x947: ff}}
  - name: zero, for elements
    given: {a0: 0x97c, a1: 0x66907759ffffffff, memory: {0x97a: 26450000000090e5}}
    expect: {memory: {0x97c: 01}}
  - name: all ones, for elements
    given: {a0: 0x5d8, a1: 0xcab4271d00000000, memory: {0x5d6: 1127ffffffffd77b}}
    expect: {}
  - name: mixed bytes, for elements
    given: {a0: 0x458, a1: 0xa8a1820f38861ab9, memory: {0x456: dcb046e579c76ebc}}
    expect: {memory: {0x458: 8dcaf38e}}
  - name: their complement, for elements
    given: {a0: 0x580, a1: 0x7166d39c779e546, memory: {0x57e: 9d81b91a8638346f}}
    expect: {memory: {0x580: 73350c71}}
- rule: Memory gets the operation's result at its own width
  given: {sp: 0x800, a0: 0xf1aabfdf55555555, a1: 0x804, a2: 0xf518f6b12aaaaaab, a3: 0x808, a4: 0x80c}
  cases:
  - name: the limits, 0 and 0 to the largest and 1, for updates
    given: {a0: 0xac0ab0c100000000, a2: 0x98d774ef00000001, a4: 0x6d69f78dffffffff, a5: 0x80c, a6: 0xc86a335d7fffffff, a7: 0x810, ra: 0x30b5c67b80000000, s0: 0x814, s1: 0x818, s2: 0x81c, s3: 0x820, s4: 0x824, s5: 0x828, s6: 0x82c, s7: 0x830, s8: 0x834, x0: 0x838, x1: 0x83c, x2: 0x840, memory: {0x814: 0100000001000000 0100000001000000 01000000ffffffff ffffffffffffffff ffffffffffffffff ffffff7fffffff7f}}
    run: |
      sw.sub [sp], a0
      sw.sub [a1], a2
      sw.sub [a3], a4
      sw.sub [a5], a6
      sw.sub [a7], ra
      sw.sub [s0], a0
      sw.sub [s1], a2
      sw.sub [s2], a4
      sw.sub [s3], a6
      sw.sub [s4], ra
      sw.sub [s5], a0
      sw.sub [s6], a2
      sw.sub [s7], a4
      sw.sub [s8], a6
      sw.sub [x0], ra
      sw.sub [x1], a0
      sw.sub [x2], a2
    expect: {memory: {0x804: ffffffff01000000 0100008000000080 0100000000000000 0200000002000080 01000080ffffffff feffffff00000000 00000080ffffff7f ffffff7ffe}}
  - name: the limits, the largest and -1 to the smallest and the smallest, for updates
    given: {sp: 0x844, a0: 0x6d69f78dffffffff, a1: 0x848, a2: 0xc86a335d7fffffff, a3: 0x84c, a4: 0x30b5c67b80000000, a5: 0x850, a6: 0xac0ab0c100000000, a7: 0x854, ra: 0x98d774ef00000001, s0: 0x858, s1: 0x85c, s2: 0x860, memory: {0x844: ffffff7fffffff7f ffffff7f00000080 0000008000000080 0000008000000080}}
    run: sw.sub [sp], a0; sw.sub [a1], a2; sw.sub [a3], a4; sw.sub [a5], a6; sw.sub [a7], ra; sw.sub [s0], a0; sw.sub [s1], a2; sw.sub [s2], a4
    expect: {memory: {0x844: 0000008000000000 ffffffff00000080 ffffff7f01000080 0100000000000000}}
  - name: mixed bits, positive and one value to negative and its complement, for updates
    given: {a0: 0xa525707962133dbd, a2: 0x62bc9c3d9decc242, memory: {0x800: bef6cc5ebef6cc5e 410933a1410933a1}}
    run: sw.sub [sp], a0; sw.sub [a1], a2; sw.sub [a3], a0; sw.sub [a4], a2
    expect: {memory: {0x800: 01b9b9fc7c34e0c0 84cb1f3fff464603}}
  - name: a borrow that ends at bit 1 to 20, for updates
    given: {a5: 0x810, a6: 0x814, a7: 0x818, ra: 0x81c, s0: 0x820, s1: 0x824, s2: 0x828, s3: 0x82c, s4: 0x830, s5: 0x834, s6: 0x838, s7: 0x83c, s8: 0x840, x0: 0x844, x1: 0x848, x2: 0x84c, memory: {0x800: aaaaaaaa565555d5 acaaaaaa5a5555d5 b4aaaaaa6a5555d5 d4aaaaaaaa5555d5 54abaaaaaa5655d5 54adaaaaaa5a55d5 54b5aaaaaa6a55d5 54d5aaaaaaaa55d5 5455abaaaaaa56d5 5455adaaaaaa5ad5}}
    run: |
      sw.sub [sp], a0
      sw.sub [a1], a2
      sw.sub [a3], a0
      sw.sub [a4], a2
      sw.sub [a5], a0
      sw.sub [a6], a2
      sw.sub [a7], a0
      sw.sub [ra], a2
      sw.sub [s0], a0
      sw.sub [s1], a2
      sw.sub [s2], a0
      sw.sub [s3], a2
      sw.sub [s4], a0
      sw.sub [s5], a2
      sw.sub [s6], a0
      sw.sub [s7], a2
      sw.sub [s8], a0
      sw.sub [x0], a2
      sw.sub [x1], a0
      sw.sub [x2], a2
    expect: {memory: {0x800: 55555555abaaaaaa 57555555afaaaaaa 5f555555bfaaaaaa 7f555555ffaaaaaa ff555555ffabaaaa ff575555ffafaaaa ff5f5555ffbfaaaa ff7f5555ffffaaaa ffff5555ffffabaa ffff5755ffffafaa}}
  - name: a borrow that ends at bit 21 to 32, for updates
    given: {sp: 0x850, a1: 0x854, a3: 0x858, a4: 0x85c, a5: 0x860, a6: 0x864, a7: 0x868, ra: 0x86c, s0: 0x870, s1: 0x874, s2: 0x878, s3: 0x87c, memory: {0x850: 5455b5aaaaaa6ad5 5455d5aaaaaaaad5 545555abaaaaaad6 545555adaaaaaada 545555b5aaaaaaea 545555d5aaaaaa2a}}
    run: |
      sw.sub [sp], a0
      sw.sub [a1], a2
      sw.sub [a3], a0
      sw.sub [a4], a2
      sw.sub [a5], a0
      sw.sub [a6], a2
      sw.sub [a7], a0
      sw.sub [ra], a2
      sw.sub [s0], a0
      sw.sub [s1], a2
      sw.sub [s2], a0
      sw.sub [s3], a2
    expect: {memory: {0x850: ffff5f55ffffbfaa ffff7f55ffffffaa ffffff55ffffffab ffffff57ffffffaf ffffff5fffffffbf ffffff7fffffffff}}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  cases:
  - name: with a reservation, for kept-reservation
    breaks: access-aligned
    given: {a0: 0x8e9, a1: 1, reservation: 0x8c0, memory: {0x8e9: ffffffff}}
    expect: {fault: DataAlignment, address: 0x8e9}
- rule: What the instruction does not name stays as it is
  cases:
  - name: among other values, for bystanders
    given: {sp: -1, a0: 0x950, a1: 0xbc2447ae29b25ba8, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x950: 2a33e830}}
    run: sw.sub.rl [a0], a1
    expect: {memory: {0x950: 82d73507}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10, for every-code
    given: {sp: 0x774, a0: 0x8f4, a1: 0x930, a2: 0x4e8, a3: 0x63c, a4: 0x6b0, a5: 0x8d0, a6: 0x44c, a7: 0x9d8, ra: 0x570, s0: 0x7a0, s2: 0xb9cb03c67e3ab6d2, s3: 0x9e32a84a1ded373a, s4: 0x95acb409425c13d4, s5: 0x9d08e1539945c7a4, s6: 0xef6683ec73a1c968, s7: 0xd4653778baeef175, s8: 0x735571f8bcb14684, x0: 0x1cd17b2daffbe9e0, x1: 0xd22c8e79ef09b742, x2: 0x48841c0d019669fd, x3: 0xb0b42edbf811459d, memory: {0x44c: fdb64e42, 0x4e8: 842f62be, 0x570: cde69120, 0x63c: 182c663f, 0x6b1: 73ec47, 0x774: d6e5a020, 0x7a0: 4f584386, 0x8d0: 2c4b8d9b, 0x8f4: 33b6f877, 0x930: 663980f4, 0x9d8: bb959527}}
    run: |
      sw.sub [sp], s2
      sw.sub.rl [a0], s3
      sw.sub [a1], s4
      sw.sub.rl [a2], s5
      sw.sub [a3], s6
      sw.sub.rl [a4], s7
      sw.sub [a5], s8
      sw.sub.rl [a6], x0
      sw.sub [a7], x1
      sw.sub.rl [ra], x2
      sw.sub [s0], x3
    expect: {memory: {0x44c: 1dcd5292, 0x4e8: e0671c25, 0x570: d07cfb1e, 0x63c: b062c4cb, 0x6b0: 8b81fd8c, 0x774: 042f66a2, 0x7a0: b212328e, 0x8d0: a804dcde, 0x8f4: f97e0b5a, 0x930: 922524b2, 0x9d8: 79de8b38}}
  - name: turns 11 to 21, for every-code
    given: {sp: 0xfadc9b05b6614392, a0: 0xbf5a60a9f8230660, a1: 0xff81980995846a, a2: 0x16eaf3b4c835777d, a3: 0x9f6d7fd5b36a7733, a4: 0x87703db4244551b1, a5: 0x8065a997f8c71f3a, a6: 0x1e5002fe0a853b06, a7: 0x6fba1dcdf4c4c8dc, ra: 0xe0d82fab4b96cb, s0: 0x6834649af4a29b43, s1: 0x94c, s2: 0x6a4, s3: 0x678, s4: 0x88c, s5: 0x474, s6: 0xae0, s7: 0x524, s8: 0x9ac, x0: 0x690, x1: 0x554, x2: 0x988, memory: {0x474: 39bb2d8f, 0x524: f5714fb8, 0x554: 94ca1aba, 0x678: c7235950, 0x690: 591be524, 0x6a4: 41e31c15, 0x88c: ada423da, 0x94c: b1254326, 0x988: bbde4682, 0x9ac: 38405029, 0xae0: a3beaf5c}}
    run: |
      sw.sub.rl [s1], sp
      sw.sub [s2], a0
      sw.sub.rl [s3], a1
      sw.sub [s4], a2
      sw.sub.rl [s5], a3
      sw.sub [s6], a4
      sw.sub.rl [s7], a5
      sw.sub [s8], a6
      sw.sub.rl [x0], a7
      sw.sub [x1], ra
      sw.sub.rl [x2], s0
    expect: {memory: {0x474: 0644c3db, 0x524: bb5288bf, 0x554: c933cf0e, 0x678: 5d9fc346, 0x690: 7d522030, 0x6a4: e1dcf91c, 0x88c: 302dee11, 0x94c: 1fe2e16f, 0x988: 7843a48d, 0x9ac: 3205cb1e, 0xae0: f26c6a38}}
  - name: turns 22 to 26, for every-code
    given: {sp: 0x95c, s1: 0x256094befc8b5139, s2: 0x6f08832fa5332a80, x3: 0xae8, t: [0x71c, 0x944, 0x8ac], u: [28, 0x902775b7ec2ff2c9, 0xc266d241e91125b6, 0x140790705372f6e1], memory: {0x71c: fa72a66d, 0x8ac: c25d13a7, 0x944: 11cecb49, 0x95c: 9d00f05e, 0xae8: dcd5c9c7}}
    run: sw.sub [x3], s1; sw.sub.rl [sp], s2; sw.sub [t#1], u#2; sw.sub.rl [t#2], u#3; sw.sub [t#3], u#4
    expect: {memory: {0x71c: 31807681, 0x8ac: e166a053, 0x944: 5ba8ba60, 0x95c: 1dd6bcb9, 0xae8: a3843ecb}}
  - name: turns 27 to 29, for every-code
    given: {t: [0xf90691751c9ffb8a, 0xace9f07c7440f320, 0x19c6e39a2f4999d9, 0xac4], u: [0x500, 0x5d4], memory: {0x500: 7cef3f39, 0x5d4: e886b5e3, 0xac4: afc52b14}}
    run: sw.sub.rl [t#4], t#1; sw.sub [u#1], t#2; sw.sub.rl [u#2], t#3
    expect: {memory: {0x500: 5cfcfec4, 0x5d4: 0fed6bb4, 0xac4: 25ca8bf7}}
  - name: turns 30 to 31, for every-code
    given: {t: [24, 25, 26, 0xc50e372b0f158200], u: [0x26791d0946ce926f, 29, 0x81c, 0x6c8], memory: {0x6c8: d063b80c, 0x81c: 13520942}}
    run: sw.sub [u#3], t#4; sw.sub.rl [u#4], u#1
    expect: {memory: {0x6c8: 61d1e9c5, 0x81d: d0f332}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1, for own-queue
    given: {t: [0xa34], memory: {0xa34: d4c8dca0}}
    run: sw.sub [t#1], t#1
    expect: {memory: {0xa34: a0be}}
  - name: all from t#4, for own-queue
    given: {t: [24, 25, 26, 0x508], memory: {0x508: 837e6f1d}}
    run: sw.sub [t#4], t#4
    expect: {memory: {0x508: 7b79}}
  - name: all from u#1, for own-queue
    given: {u: [0x900], memory: {0x900: c1c20ae7}}
    run: sw.sub.rl [u#1], u#1
    expect: {memory: {0x901: b9}}
  - name: all from u#4, for own-queue
    given: {u: [28, 29, 30, 0x520], memory: {0x520: efcc504c}}
    run: sw.sub [u#4], u#4
    expect: {memory: {0x520: cfc7}}
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of sw.smax [t#4], s6, for encoding
    given: {s6: 0x3b5934ce2945dba3, t: [24, 25, 26, 0xad0], memory: {0xad0: 4b9f1599}}
    run: sw.sub [t#4], s6
    expect: {memory: {0xad0: a8c3cf6f}}
  - name: the fields of sw.smax.rl [a6], s0, for encoding
    given: {a6: 0x798, s0: 0xdc922c7267d4d250, memory: {0x798: e9d080eb}}
    run: sw.sub.rl [a6], s0
    expect: {memory: {0x798: 99feab83}}
  - name: the fields of sw.smax.rl [s6], s4, for encoding
    given: {s4: 0x4a2d8abd7a3e1c75, s6: 0x59c, memory: {0x59c: 23847dfa}}
    run: sw.sub.rl [s6], s4
    expect: {memory: {0x59c: ae673f80}}
  - name: the fields of sw.smax.rl [a3], x0, for encoding
    given: {a3: 0x834, x0: 0x720a6a71017636f5, memory: {0x834: e1a77d20}}
    run: sw.sub.rl [a3], x0
    expect: {memory: {0x834: ec70071f}}
  - name: the fields of sw.smax [x2], a4, for encoding
    given: {a4: 0x4a804db8ca67e5f1, x2: 0x46c, memory: {0x46c: e5118cca}}
    run: sw.sub [x2], a4
    expect: {memory: {0x46c: f42b2400}}
  - name: the fields of sw.smax [s3], t#1, for encoding
    given: {s3: 0x93c, t: [0x57a96dbfbf1e04c7], memory: {0x93c: 2d5f122b}}
    run: sw.sub [s3], t#1
    expect: {memory: {0x93c: 665af46b}}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U, for routing
    given: {t: [24, 25, 26, 0x530], u: [28, 29, 30, 0x3ecc28a01361c3d7], memory: {0x530: 79a8e601}}
    run: sw.sub [t#4], u#4
    expect: {memory: {0x530: a2e484ee}}
  - name: full queues, U to T, for routing
    given: {t: [24, 25, 26, 0x17e4bd5d762169e0], u: [28, 29, 30, 0x6e8], memory: {0x6e8: 0d185b77}}
    run: sw.sub.rl [u#4], t#4
    expect: {memory: {0x6e8: 2dae3901}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source, for aliasing
    given: {x3: 0x6a4, memory: {0x6a4: 3c18abf9}}
    run: sw.sub.rl [x3], x3
    expect: {memory: {0x6a4: 9811}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero, for nowhere
    given: {a0: 0x9b0616bbf1277f19, memory: {0x0: 690b63fd}}
    run: sw.sub [zero], a0
    expect: {memory: {0x0: 508c3b0c}}
  - name: SrcR is zero, for nowhere
    given: {a0: 0x92c, memory: {0x92c: 84927d53}}
    run: sw.sub.rl [a0], zero
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x768, a1: 0x9033f808bada62f3}
  cases:
  - name: SrcL is t#1, for missing-entries
    given: {u: [28, 29, 30, 31], memory: {0x768: 35ca0788}}
    run: sw.sub [t#1], u#2
  - name: SrcL is t#2, for missing-entries
    given: {t: [24], memory: {0x768: 35ca0788}}
    run: sw.sub [t#2], a1
  - name: SrcL is t#3, for missing-entries
    given: {t: [24, 25], memory: {0x768: 35ca0788}}
    run: sw.sub [t#3], a1
  - name: SrcL is t#4, for missing-entries
    given: {t: [24, 25, 26], memory: {0x768: 35ca0788}}
    run: sw.sub [t#4], a1
  - name: SrcL is u#1, for missing-entries
    given: {t: [24, 25, 26, 27], memory: {0x768: 35ca0788}}
    run: sw.sub [u#1], t#2
  - name: SrcL is u#2, for missing-entries
    given: {u: [28], memory: {0x768: 35ca0788}}
    run: sw.sub [u#2], a1
  - name: SrcL is u#3, for missing-entries
    given: {u: [28, 29], memory: {0x768: 35ca0788}}
    run: sw.sub [u#3], a1
  - name: SrcL is u#4, for missing-entries
    given: {u: [28, 29, 30], memory: {0x768: 35ca0788}}
    run: sw.sub [u#4], a1
  - name: SrcR is t#1, for missing-entries
    given: {a0: 0xa54, a1: 0x64341cbe1235b0a3, u: [28, 29, 30, 31], memory: {0xa54: 233e085e}}
    run: sw.sub.rl [u#1], t#1
  - name: SrcR is t#2, for missing-entries
    given: {a0: 0xa54, a1: 0x64341cbe1235b0a3, t: [24], memory: {0xa54: 233e085e}}
    run: sw.sub.rl [a0], t#2
  - name: SrcR is t#3, for missing-entries
    given: {a0: 0xa54, a1: 0x64341cbe1235b0a3, t: [24, 25], memory: {0xa54: 233e085e}}
    run: sw.sub.rl [a0], t#3
  - name: SrcR is t#4, for missing-entries
    given: {a0: 0xa54, a1: 0x64341cbe1235b0a3, t: [24, 25, 26], memory: {0xa54: 233e085e}}
    run: sw.sub.rl [a0], t#4
  - name: SrcR is u#1, for missing-entries
    given: {a0: 0xa54, a1: 0x64341cbe1235b0a3, t: [24, 25, 26, 27], memory: {0xa54: 233e085e}}
    run: sw.sub.rl [t#1], u#1
  - name: SrcR is u#2, for missing-entries
    given: {a0: 0xa54, a1: 0x64341cbe1235b0a3, u: [28], memory: {0xa54: 233e085e}}
    run: sw.sub.rl [a0], u#2
  - name: SrcR is u#3, for missing-entries
    given: {a0: 0xa54, a1: 0x64341cbe1235b0a3, u: [28, 29], memory: {0xa54: 233e085e}}
    run: sw.sub.rl [a0], u#3
  - name: SrcR is u#4, for missing-entries
    given: {a0: 0xa54, a1: 0x64341cbe1235b0a3, u: [28, 29, 30], memory: {0xa54: 233e085e}}
    run: sw.sub.rl [a0], u#4
- rule: Only a write to the line ends a reservation
  given: {tpc: 0xfc, a0: 0x800, a1: 1}
  run: lr.d [s0], ->zero; sw.sub [a0], a1; sc.d s0, [s0], ->t
  cases:
  - name: in the reserved line
    given: {s0: 0x800, memory: {0x800: 659cb9b9}}
    expect: {t: [1], memory: {0x800: 64}}
  - name: just past it
    given: {s0: 0x7c0, memory: {0x800: ee6fbbf4}}
    expect: {t: [0], memory: {0x7c0: c007, 0x800: ed}}
