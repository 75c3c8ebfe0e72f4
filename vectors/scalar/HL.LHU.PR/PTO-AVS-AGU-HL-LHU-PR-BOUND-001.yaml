id: PTO-AVS-AGU-HL-LHU-PR-BOUND-001
summary: "HL.LHU.PR: offsets, crossings, last places"
instruction: HL.LHU.PR
origin: avs fill, with the model's results
run: hl.lhu.pr [a0, a1], ->a2, a3
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .sw, a negative word
    given: {sp: 0xb983804876576f21, a0: 0x467c7fb789a896d7, a3: 0x5bb726e69b889eec, a4: 0xa448d9196477693c, a7: 0x48577d2400000508, ra: 0xe1a801896f5105b8, s2: 0x8f23d7023ab71ea2, s3: 0x2e1b851fb8a91cd8, s6: 0x54d80f55, s7: 0x2cffce3dab27f5df, memory: {0x508: 69f4, 0x534: 0b93, 0x562: 5f94, 0x5f8: 5379, 0x828: 494b}}
    run: hl.lhu.pr [sp, a0], ->a1, a2; hl.lhu.pr [a3, a4], ->a5, a6; hl.lhu.pr [a7, ra<<31], ->s0, s1; hl.lhu.pr [s2, s3<<3], ->s4, s5; hl.lhu.pr [s6, s7.sw], ->s8, x0
    expect: {a1: 0x7953, a2: 0x5f8, a5: 0x4b49, a6: 0x828, s0: 0xf469, s1: 0x508, s4: 0x945f, s5: 0x562, s8: 0x930b, x0: 0x534}
  - name: offsets, .sw, a positive word to .uw, a positive word
    given: {sp: 0xffffffffa567a5c5, a0: 0xa1afd6f75a9861eb, a3: 0xd2de29f0000009d8, a4: 0xf0ac69575a43ac20, a7: 0x298a3e5e4, ra: 0x1b7533edaceb8410, s2: 0xffffffff4b5d664d, s3: 0x4a2bd153b4a2a3d7, s6: 0xffffffff84e0d116, s7: 0xa37d69e97b1f35aa, memory: {0x664: 7b19, 0x6c0: f121, 0x7b0: 5f7f, 0x9d8: c9bf, 0xa24: b7ea}}
    run: |
      hl.lhu.pr [sp, a0.sw], ->a1, a2
      hl.lhu.pr [a3, a4.sw<<31], ->a5, a6
      hl.lhu.pr [a7, ra.sw<<3], ->s0, s1
      hl.lhu.pr [s2, s3.uw], ->s4, s5
      hl.lhu.pr [s6, s7.uw], ->s8, x0
    expect: {a1: 0x7f5f, a2: 0x7b0, a5: 0xbfc9, a6: 0x9d8, s0: 0x197b, s1: 0x664, s4: 0xeab7, s5: 0xa24, s8: 0x21f1, x0: 0x6c0}
  - name: offsets, .uw, a positive word, shifted to .neg, a positive word, shifted
    given: {sp: 0xc912fb14000009e2, a0: 0xe7db861d6dda09d8, a3: 0xfffffffb0f05bf48, a4: 0x548a2c419e1f48a2, a7: 0x6bb8ad358f42eb10, ra: 0x6bb8ad358f42e2c2, s2: 0xae8b425d5e80e3e1, s3: 0xae8b425d5e80dc6d, s6: 0xaddbbb7d00000790, s7: 0x855b1ac55bb776fa, memory: {0x458: cbeb, 0x774: 3dae, 0x790: 259a, 0x84e: ad12, 0x9e2: 4d0b}}
    run: |
      hl.lhu.pr [sp, a0.uw<<31], ->a1, a2
      hl.lhu.pr [a3, a4.uw<<3], ->a5, a6
      hl.lhu.pr [a7, ra.neg], ->s0, s1
      hl.lhu.pr [s2, s3.neg], ->s4, s5
      hl.lhu.pr [s6, s7.neg<<31], ->s8, x0
    expect: {a1: 0xb4d, a2: 0x9e2, a5: 0xebcb, a6: 0x458, s0: 0x12ad, s1: 0x84e, s4: 0xae3d, s5: 0x774, s8: 0x9a25, x0: 0x790}
  - name: offsets, .neg, a negative word, shifted
    given: {sp: 0x28852dbdbe25e142, a0: 0x4510a5b7b7c4bb6a, memory: {0x5f2: 1b59}}
    run: hl.lhu.pr [sp, a0.neg<<3], ->a1, a2
    expect: {a1: 0x591b, a2: 0x5f2}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: 2, a2: -91, a3: -91}
  cases:
  - name: up across a line
    given: {a0: 0x53e, memory: {0x540: 91b1}}
    expect: {a2: 0xb191, a3: 0x540}
  - name: down across a line
    given: {a0: 0xa80, a1: -2, memory: {0xa7e: 9715}}
    expect: {a2: 0x1597, a3: 0xa7e}
  - name: up across a page
    given: {a0: 0x4ffe, memory_size: 32768, memory: {0x5000: 1566}}
    expect: {a2: 0x6615, a3: 0x5000}
  - name: down across a page
    given: {a0: 0xf000, a1: -2, memory_size: 65536, memory: {0xeffe: 2d2e}}
    expect: {a2: 0x2e2d, a3: 0xeffe}
  - name: up past the top
    given: {a0: -2, a1: 4, memory: {0x2: b90e}}
    expect: {a2: 0xeb9, a3: 2}
- rule: The last bytes that a ring may reach are like any others
  given: {a1: -13, a2: -91, a3: -91}
  cases:
  - name: the end of memory
    given: {a0: 0x100b, memory: {0xffe: 1d12}}
    expect: {a2: 0x121d, a3: 0xffe}
  - name: the end of an application's memory
    given: {a0: 0xc0b, ring: 13, memory: {0xbfe: f3d3}}
    expect: {a2: 0xd3f3, a3: 0xbfe}
