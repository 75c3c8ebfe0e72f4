id: PTO-AVS-AGU-HL-LDP-BOUND-001
summary: "HL.LDP: offsets, crossings, last places"
instruction: HL.LDP
origin: avs fill, with the model's results
run: hl.ldp [a0, a1], ->a2, a3
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .sw, a negative word
    given: {sp: 0xc114be0c5fc14fc4, a0: 0x3eeb41f3a03eb504, a3: 0x3b267a2a7e369b3, a4: 0xfc4d985d581c9e3d, a7: 0x54f8367a00000850, ra: 0xf1c24e9b560f930c, s2: 0xccff218452000908, s3: 0x25455299806f3dd7, s6: 0x408bf53a, s7: 0x74556d5bf741196, memory: {0x4c8: fdb067ea6bb7d6bd 25f882f118547f51, 0x6d0: 1f80742f8be2b148 fdb16f1a58753144, 0x7f0: edf8d8e576677948 b9dee708f2db8882, 0x850: 1b40beea73a9edc5 3d5a3f695de2d10b, 0x908: e70b04f5566b861b ade68458106e63fa}}
    run: hl.ldp [sp, a0], ->a1, a2; hl.ldp [a3, a4], ->a5, a6; hl.ldp [a7, ra<<31], ->s0, s1; hl.ldp [s2, s3<<25], ->s4, s5; hl.ldp [s6, s7.sw], ->s8, x0
    expect: {a1: 0xbdd6b76bea67b0fd, a2: 0x517f5418f182f825, a5: 0x48796776e5d8f8ed, a6: 0x8288dbf208e7deb9, s0: 0xc5eda973eabe401b, s1: 0xbd1e25d693f5a3d, s4: 0x1b866b56f5040be7, s5: 0xfa636e105884e6ad, s8: 0x48b1e28b2f74801f, x0: 0x443175581a6fb1fd}
  - name: offsets, .sw, a positive word to .uw, a positive word
    given: {sp: 0xffffffff916009c4, a0: 0xa8197f596e9ffe4c, a3: 0xce1d83b600000978, a4: 0xb9ea2f0d63c4f894, a7: 0xec5098f20009b8, ra: 0x29e67b1189d7b387, s2: 0xffffffff4e32e7aa, s3: 0x63aafae1b1cd1f7e, s6: 0xffffffffa3f31993, s7: 0xbfb806d55c0cf025, memory: {0x728: 41dda48935361848 27c5e7b97e0298b5, 0x810: 73b6db7b2c16686b ed7b74c372d52964, 0x978: 6f283d0b07a62fec bf909c15f8432781, 0x9b8: c5ddbc2e9303c0da 291c4ea153260ea4}}
    run: hl.ldp [sp, a0.sw], ->a1, a2; hl.ldp [a3, a4.sw<<31], ->a5, a6; hl.ldp [a7, ra.sw<<25], ->s0, s1; hl.ldp [s2, s3.uw], ->s4, s5; hl.ldp [s6, s7.uw], ->s8, x0
    expect: {a1: 0x6b68162c7bdbb673, a2: 0x6429d572c3747bed, a5: 0xec2fa6070b3d286f, a6: 0x812743f8159c90bf, s0: 0xdac003932ebcddc5, s1: 0xa40e2653a14e1c29, s4: 0x4818363589a4dd41, s5: 0xb598027eb9e7c527, s8: 0xdac003932ebcddc5, x0: 0xa40e2653a14e1c29}
  - name: offsets, .uw, a positive word, shifted to .neg, a positive word, shifted
    given: {sp: 0xc85e498b00000888, a0: 0xe14461cb6f436cea, a3: 0xfeba14bbde000a30, a4: 0x6de2fe7da2f5a211, a7: 0x1372ad879930df29, ra: 0x1372ad879930d8c9, s2: 0xbc58233d6411a46f, s3: 0xbc58233d64119a5f, s6: 0xb35dc0b080000af0, s7: 0x9d02089366bb8161, memory: {0x660: 09549e072298e59f 79af2be5946fd002, 0x888: 7712171e3fcb9da3 5907db2babbd6aa6, 0xa10: 7982771a0b6eb41f 4bf25bd85fe2185f, 0xa30: 0381d6c1e099e247 6f727bdb1f12e557, 0xaf0: 415dfeee0376fb8f e116a8930d29d869}}
    run: |
      hl.ldp [sp, a0.uw<<31], ->a1, a2
      hl.ldp [a3, a4.uw<<25], ->a5, a6
      hl.ldp [a7, ra.neg], ->s0, s1
      hl.ldp [s2, s3.neg], ->s4, s5
      hl.ldp [s6, s7.neg<<31], ->s8, x0
    expect: {a1: 0xa39dcb3f1e171277, a2: 0xa66abdab2bdb0759, a5: 0x47e299e0c1d68103, a6: 0x57e5121fdb7b726f, s0: 0x9fe59822079e5409, s1: 0x2d06f94e52baf79, s4: 0x1fb46e0b1a778279, s5: 0x5f18e25fd85bf24b, s8: 0x8ffb7603eefe5d41, x0: 0x69d8290d93a816e1}
  - name: offsets, .neg, a negative word, shifted
    given: {sp: 0x471b0583be000628, a0: 0x72f51ca38d82c1df, memory: {0x628: c73285115ee02a74 f55048adb4e1bb85}}
    run: hl.ldp [sp, a0.neg<<25], ->a1, a2
    expect: {a1: 0x742ae05e118532c7, a2: 0x85bbe1b4ad4850f5}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: 8, a2: -91, a3: -91}
  cases:
  - name: up across a line
    given: {a0: 0x538, memory: {0x540: 5138622f668d502d 219f016540564e26}}
    expect: {a2: 0x2d508d662f623851, a3: 0x264e564065019f21}
  - name: down across a line
    given: {a0: 0xa80, a1: -8, memory: {0xa78: 252d05596079adba 0952ac7cc5f91158}}
    expect: {a2: 0xbaad796059052d25, a3: 0x5811f9c57cac5209}
  - name: up across a page
    given: {a0: 0x4ff8, memory_size: 32768, memory: {0x5000: 85a874c23cbcd8ce 77f0dc38680e16f0}}
    expect: {a2: 0xced8bc3cc274a885, a3: 0xf0160e6838dcf077}
  - name: down across a page
    given: {a0: 0xf000, a1: -8, memory_size: 65536, memory: {0xeff8: d334ac6262260d8c 3b7a5a5909bfa8c9}}
    expect: {a2: 0x8c0d266262ac34d3, a3: 0xc9a8bf09595a7a3b}
  - name: up past the top
    given: {a0: -8, a1: 16, memory: {0x8: 3bddc34358c114a3 cf98159700768bbd}}
    expect: {a2: 0xa314c15843c3dd3b, a3: 0xbd8b7600971598cf}
- rule: The last bytes that a ring may reach are like any others
  given: {a2: -91, a3: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xfe2, a1: 14, memory: {0xff0: e177ae4cff47efb9 b7786d08946e8b32}}
    expect: {a2: 0xb9ef47ff4cae77e1, a3: 0x328b6e94086d78b7}
  - name: the end of an application's memory
    given: {a0: 0xbeb, a1: 5, ring: 2, memory: {0xbf0: 2d5c2581ec0ab441 05acc7318a925bab}}
    expect: {a2: 0x41b40aec81255c2d, a3: 0xab5b928a31c7ac05}
