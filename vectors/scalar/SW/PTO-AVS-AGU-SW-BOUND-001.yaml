id: PTO-AVS-AGU-SW-BOUND-001
summary: "SW: offsets, crossings, last places"
instruction: SW
origin: avs fill, with the model's results
run: sw a0, [a1, a2<<2]
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .neg, a negative word
    given: {sp: 0x203408c3ac63e1ec, a0: 0xace8cb1968f78f24, a1: 0x14c5cd39a5c21dac, a2: 0x48836417ed080673, a3: 0xcc55bb4abc211f4c, a4: 0x8cea912d50f7ba56, a5: 0x68c9a311c866f26c, a6: 0x1c64960c4, a7: 0x4f0dfc8f8e6da971, ra: 0x4d495d498ec05147, s0: 0xfffffffe24de8690, s1: 0xcc55714d76c8607b, s2: 0x1e9372fb477ab98f, s3: 0xfffffffdeb8e0bdc, s4: 0x5c1e2af1851c7f4b, s5: 0x1e00b4e1bef1915f, s6: 0xfffffffe20768554, s7: 0x9ef476e977e26006, s8: 0xb35dda1bc6e17b72, x0: 0xa54ff30e24d561f0, x1: 0x2953fcc3893556b0, memory: {0x56c: 9b17ef05, 0x5d4: cfcef789, 0x688: 9dabc34c, 0x730: b1fa8649, 0x87c: 95e942ad, 0x8a4: 997d2131, 0x908: fd785e0b}}
    run: sw sp, [a0, a1<<2]; sw a2, [a3, a4<<2]; sw a5, [a6, a7.sw<<2]; sw ra, [s0, s1.sw<<2]; sw s2, [s3, s4.uw<<2]; sw s5, [s6, s7.uw<<2]; sw s8, [x0, x1.neg<<2]
    expect: {memory: {0x56c: 5f91f1be, 0x5d4: ece163ac, 0x688: 6cf266c8, 0x730: 727be1c6, 0x87c: 4751c08e, 0x8a4: 730608ed, 0x908: 8fb97a47}}
  - name: offsets, .neg, a positive word
    given: {sp: 0xef193a855d0d263f, a0: 0xb717f9755288d6dc, a1: 0xadc5fe5d54a233e7, memory: {0x740: 43acff31}}
    run: sw sp, [a0, a1.neg<<2]
    expect: {memory: {0x740: 3f260d5d}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a2: 1}
  cases:
  - name: up across a line
    given: {a0: 0xc171ec8a3a1f6ba7, a1: 0x53c, memory: {0x540: 735bd548}}
    expect: {memory: {0x540: a76b1f3a}}
  - name: down across a line
    given: {a0: 0xa7cbf4d23d7e5f94, a1: 0xa80, a2: -1, memory: {0xa7c: 6b85a331}}
    expect: {memory: {0xa7c: 945f7e3d}}
  - name: up across a page
    given: {a0: 0x8a1ca3593e745344, a1: 0x4ffc, memory_size: 32768, memory: {0x5000: fd3abb10}}
    expect: {memory: {0x5000: 4453743e}}
  - name: down across a page
    given: {a0: 0xfe6c1b8ab61a86ba, a1: 0xf000, a2: -1, memory_size: 65536, memory: {0xeffc: 2de10416}}
    expect: {memory: {0xeffc: ba861ab6}}
  - name: up past the top
    given: {a0: 0x3038f7e9dc747989, a1: -4, a2: 2, memory: {0x4: df5ea963}}
    expect: {memory: {0x4: 897974dc}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xbce1a61b74a44af1, a1: 0xfe0, a2: 7, ring: 1, memory: {0xffc: ebf59f6c}}
    expect: {memory: {0xffc: f14aa474}}
  - name: the end of an application's memory
    given: {a0: 0xdf49942791b0a6ff, a1: 0xbd0, a2: 11, ring: 2, memory: {0xbfc: f718bf83}}
    expect: {memory: {0xbfc: ffa6b091}}
