id: PTO-AVS-SCALAR-SD-XOR-STORE-001
summary: "SD.XOR: elements, updates, lanes, crossings, last places"
instruction: SD.XOR
origin: avs fill, with the model's results
run: sd.xor [a0], a1
cases:
- rule: Just the element is read and written; a word is sign-extended, and less is not
  cases:
  - name: the smallest
    given: {a0: 0x730, a1: 0x7fffffffffffffff, memory: {0x72e: a1fd000000000000 00806cbb}}
    expect: {memory: {0x730: ffffffffffffffff}}
  - name: the largest
    given: {a0: 0x728, a1: 0x8000000000000000, memory: {0x726: d35affffffffffff ff7fbea2}}
    expect: {memory: {0x72f: ff}}
  - name: zero
    given: {a0: 0x958, a1: -1, memory: {0x956: 7c19, 0x960: e064}}
    expect: {memory: {0x958: ffffffffffffffff}}
  - name: all ones
    given: {a0: 0x650, memory: {0x64e: fb03ffffffffffff ffff2d3f}}
    expect: {}
  - name: mixed bytes
    given: {a0: 0x9a0, a1: 0x30d46cee84489ebe, memory: {0x99e: 080a4161b77b1193 2bcfdeac}}
    expect: {memory: {0x9a0: ffffffffffffffff}}
  - name: their complement
    given: {a0: 0x4d8, a1: 0xcf2b93117bb76141, memory: {0x4d6: a588be9e4884ee6c d430109e}}
    expect: {memory: {0x4d8: ffffffffffffffff}}
- rule: Memory gets the operation's result at its own width
  given: {sp: 0x800, a1: 0x808, a3: 0x810, a4: 0x818}
  cases:
  - name: the limits, 0 and 0 to the largest and 1
    given: {a2: 1, a4: -1, a5: 0x818, a6: 0x7fffffffffffffff, a7: 0x820, ra: 0x8000000000000000, s0: 0x828, s1: 0x830, s2: 0x838, s3: 0x840, s4: 0x848, s5: 0x850, s6: 0x858, s7: 0x860, s8: 0x868, x0: 0x870, x1: 0x878, x2: 0x880, memory: {0x828: (0100000000000000)*5 (ff)*47 7fffffffffffffff 7f}}
    run: |
      sd.xor [sp], a0
      sd.xor [a1], a2
      sd.xor [a3], a4
      sd.xor [a5], a6
      sd.xor [a7], ra
      sd.xor [s0], a0
      sd.xor [s1], a2
      sd.xor [s2], a4
      sd.xor [s3], a6
      sd.xor [s4], ra
      sd.xor [s5], a0
      sd.xor [s6], a2
      sd.xor [s7], a4
      sd.xor [s8], a6
      sd.xor [x0], ra
      sd.xor [x1], a0
      sd.xor [x2], a2
    expect: {memory: {0x808: 0100000000000000 ffffffffffffffff ffffffffffffff7f 0000000000000080, 0x830: 0000000000000000 feffffffffffffff feffffffffffff7f 0100000000000080, 0x858: feffffffffffffff 0000000000000000 0000000000000080 ffffffffffffff7f, 0x880: fe}}
  - name: the limits, the largest and -1 to the smallest and the smallest
    given: {sp: 0x888, a0: -1, a1: 0x890, a2: 0x7fffffffffffffff, a3: 0x898, a4: 0x8000000000000000, a5: 0x8a0, a7: 0x8a8, ra: 1, s0: 0x8b0, s1: 0x8b8, s2: 0x8c0, memory: {0x888: (ffffffffffffff7f)*3 (0000000000000080)*5}}
    run: sd.xor [sp], a0; sd.xor [a1], a2; sd.xor [a3], a4; sd.xor [a5], a6; sd.xor [a7], ra; sd.xor [s0], a0; sd.xor [s1], a2; sd.xor [s2], a4
    expect: {memory: {0x888: 0000000000000080 0000000000000000 ffffffffffffffff, 0x8a8: 0100000000000080 ffffffffffffff7f ffffffffffffffff 0000000000000000}}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {a0: 1, a2: 0x810, a3: 0x80000000, a5: -1, a6: 0x820, a7: 0x828, ra: 0x100000000, s0: 0x830, s1: 0x8000000000000000, s2: 0x838, memory: {0x800: ffffff7f00000000 ffffffff00000000 0000008000000000 00000080ffffffff 0000000001000000 01, 0x837: 80}}
    run: sd.xor [sp], a0; sd.xor [a1], a0; sd.xor [a2], a3; sd.xor [a4], a5; sd.xor [a6], a0; sd.xor [a7], ra; sd.xor [s0], s1; sd.xor [s2], s1
    expect: {memory: {0x800: feffff7f00000000 fe, 0x813: 0000000000ffffff 7f0000000001, 0x82c: 01, 0x837: 0000000000000000 80}}
  - name: mixed bits, positive and one value to negative and its complement
    given: {a0: 0x6bac20990fb10c18, a2: 0x9453df66f04ef3e7, memory: {0x800: c42552d6415dd169 c42552d6415dd169 3bdaad29bea22e96 3bdaad29bea22e96}}
    run: sd.xor [sp], a0; sd.xor [a1], a2; sd.xor [a3], a0; sd.xor [a4], a2
    expect: {memory: {0x800: dc29e3d9d87d7d02 23d61c26278282fd 23d61c26278282fd dc29e3d9d87d7d02}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x600, a0: 0xfd79af4562b2acfb, a1: 0x688, a2: 0xd6af46c6815c59e3, memory: {0x600: 22ec337c2d27bc0a, 0x688: 4f68827332cdaea0}}
    run: sd.xor [sp], a0; sd.xor.rlf [a1], a2
    expect: {memory: {0x600: d940811e6888c5f7, 0x688: ac31def2f48b0176}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  run: sd.xor.f [a0], a1
  cases:
  - name: at the start of a line
    given: {a0: 0x540, a1: 0xcf120441e0fcb5af, memory: {0x540: 16efd5d694c50d37}}
    expect: {memory: {0x540: b95a2936d5c11ff8}}
  - name: at the end of a line
    given: {a0: 0xa78, a1: 0x92840681e3954883, memory: {0xa78: dd22e915790a76ed}}
    run: sd.xor [a0], a1
    expect: {memory: {0xa78: 5e6a7cf6f80cf27f}}
  - name: at the start of a page
    given: {a0: 0x5000, a1: 0x645edb0721c751a4, memory_size: 32768, memory: {0x5000: fae6cca8a80b9e7a}}
    expect: {memory: {0x5000: 5eb70b89afd0c01e}}
  - name: at the end of a page
    given: {a0: 0xeff8, a1: 0xde05a31237a1e712, memory_size: 65536, memory: {0xeff8: e3c5e9482b09f7aa}}
    expect: {memory: {0xeff8: f122487f39aaf274}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff8, a1: 0xc64b673076ccd21e, ring: 1, memory: {0xff8: f38d25a0258c4ebd}}
    expect: {memory: {0xff8: ed5fe9d615eb057b}}
  - name: the end of an application's memory
    given: {a0: 0xbf8, a1: 0xbb88145dde93fd62, ring: 2, memory: {0xbf8: 604ac9a348217bd1}}
    run: sd.xor.f [a0], a1
    expect: {memory: {0xbf8: 02b75a7d1535f36a}}
