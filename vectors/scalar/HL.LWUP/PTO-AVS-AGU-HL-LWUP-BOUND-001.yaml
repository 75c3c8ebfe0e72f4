id: PTO-AVS-AGU-HL-LWUP-BOUND-001
summary: "HL.LWUP: offsets, crossings, last places"
instruction: HL.LWUP
origin: avs fill, with the model's results
run: hl.lwup [a0, a1], ->a2, a3
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .sw, a negative word
    given: {sp: 0xcd551ffa4095d273, a0: 0x32aae005bf6a3509, a3: 0x272ef8be90b2151d, a4: 0xd8d107416f4df1db, a7: 0x4438daa8000008a8, ra: 0xbdb8b801778e4ab0, s2: 0x184485fb30700960, s3: 0x1186ce7bb7a04cf9, s6: 0x49c75af1, s7: 0xace6029b638ad73, memory: {0x6f8: 518bd561fdd6e204, 0x77c: d5884570434795b1, 0x864: c3bfe20eb1152182, 0x8a8: 5fb573fd6f08a65d, 0x960: af140bb639fd27f5}}
    run: hl.lwup [sp, a0], ->a1, a2; hl.lwup [a3, a4], ->a5, a6; hl.lwup [a7, ra<<31], ->s0, s1; hl.lwup [s2, s3<<20], ->s4, s5; hl.lwup [s6, s7.sw], ->s8, x0
    expect: {a1: 0x704588d5, a2: 0xb1954743, a5: 0x61d58b51, a6: 0x4e2d6fd, s0: 0xfd73b55f, s1: 0x5da6086f, s4: 0xb60b14af, s5: 0xf527fd39, s8: 0xee2bfc3, x0: 0x822115b1}
  - name: offsets, .sw, a positive word to .uw, a positive word
    given: {sp: 0xffffffff86b55737, a0: 0xfc6589e1794ab2b1, a3: 0xc6f247670000083c, a4: 0x9b3671b3721b7132, a7: 0x73bc9900008ec, ra: 0x630922bf8c436700, s2: 0xffffffff5f693e2d, s3: 0x688e136da096c653, s6: 0xffffffff806fb142, s7: 0xc065331d7f9057ce, memory: {0x480: 27fb5ca8510bef0a, 0x83c: 8913f6a859bf7e18, 0x8ec: 55dee769f72882d0, 0x910: 4b1f86bdc3d1a9f4, 0x9e8: 13fa79b0abda4a15}}
    run: |
      hl.lwup [sp, a0.sw], ->a1, a2
      hl.lwup [a3, a4.sw<<31], ->a5, a6
      hl.lwup [a7, ra.sw<<20], ->s0, s1
      hl.lwup [s2, s3.uw], ->s4, s5
      hl.lwup [s6, s7.uw], ->s8, x0
    expect: {a1: 0xb079fa13, a2: 0x154adaab, a5: 0xa8f61389, a6: 0x187ebf59, s0: 0x69e7de55, s1: 0xd08228f7, s4: 0xa85cfb27, s5: 0xaef0b51, s8: 0xbd861f4b, x0: 0xf4a9d1c3}
  - name: offsets, .uw, a positive word, shifted to .neg, a positive word, shifted
    given: {sp: 0xd9b85093800005bc, a0: 0xcb2b7ea14c8f5ed9, a3: 0xfff610a9da5005e0, a4: 0x32722b9b9ef5625b, a7: 0x7853d06fb9e2fbf1, ra: 0x7853d06fb9e2f5ed, s2: 0xdbe0bfe75d81c67c, s3: 0xdbe0bfe75d81bfa4, s6: 0xb4bc8243800009a4, s7: 0xa930041969790487, memory: {0x5bc: 0f2360965357925d, 0x5e0: 05002b3bf13683d6, 0x604: c16da442fdaabddb, 0x6d8: bb46ea5db979da48, 0x9a4: 5394b26f3fe61b4d}}
    run: |
      hl.lwup [sp, a0.uw<<31], ->a1, a2
      hl.lwup [a3, a4.uw<<20], ->a5, a6
      hl.lwup [a7, ra.neg], ->s0, s1
      hl.lwup [s2, s3.neg], ->s4, s5
      hl.lwup [s6, s7.neg<<31], ->s8, x0
    expect: {a1: 0x9660230f, a2: 0x5d925753, a5: 0x3b2b0005, a6: 0xd68336f1, s0: 0x42a46dc1, s1: 0xdbbdaafd, s4: 0x5dea46bb, s5: 0x48da79b9, s8: 0x6fb29453, x0: 0x4d1be63f}
  - name: offsets, .neg, a negative word, shifted
    given: {sp: 0x9ff9313b8df00874, a0: 0x6c5839ff9313b8df, memory: {0x874: 4735be2eb39767b8}}
    run: hl.lwup [sp, a0.neg<<20], ->a1, a2
    expect: {a1: 0x2ebe3547, a2: 0xb86797b3}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: 4, a2: -91, a3: -91}
  cases:
  - name: up across a line
    given: {a0: 0x53c, memory: {0x540: 7d8b7746814c9e60}}
    expect: {a2: 0x46778b7d, a3: 0x609e4c81}
  - name: down across a line
    given: {a0: 0xa80, a1: -4, memory: {0xa7c: 63dfa9b8090b870e}}
    expect: {a2: 0xb8a9df63, a3: 0xe870b09}
  - name: up across a page
    given: {a0: 0x4ffc, memory_size: 32768, memory: {0x5000: d769965acb2b4292}}
    expect: {a2: 0x5a9669d7, a3: 0x92422bcb}
  - name: down across a page
    given: {a0: 0xf000, a1: -4, memory_size: 65536, memory: {0xeffc: a5b717f5c35b334d}}
    expect: {a2: 0xf517b7a5, a3: 0x4d335bc3}
  - name: up past the top
    given: {a0: -4, a1: 8, memory: {0x4: b96a4ecac76a287a}}
    expect: {a2: 0xca4e6ab9, a3: 0x7a286ac7}
- rule: The last bytes that a ring may reach are like any others
  given: {a2: -91, a3: -91}
  cases:
  - name: the end of memory
    given: {a0: 0x1006, a1: -14, ring: 1, memory: {0xff8: 1dfb99d2fb5fb61a}}
    expect: {a2: 0xd299fb1d, a3: 0x1ab65ffb}
  - name: the end of an application's memory
    given: {a0: 0xbf0, a1: 8, ring: 2, memory: {0xbf8: 69f6ceb5153db0fc}}
    expect: {a2: 0xb5cef669, a3: 0xfcb03d15}
