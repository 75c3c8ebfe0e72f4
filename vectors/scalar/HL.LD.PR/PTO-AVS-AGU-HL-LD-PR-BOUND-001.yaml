id: PTO-AVS-AGU-HL-LD-PR-BOUND-001
summary: "HL.LD.PR: offsets, crossings, last places"
instruction: HL.LD.PR
origin: avs fill, with the model's results
run: hl.ld.pr [a0, a1], ->a2, a3
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .sw, a negative word
    given: {sp: 0xdb36212e5ca8ec3b, a0: 0x24c9ded1a3571bc5, a3: 0x545f0cdabd58fc60, a4: 0xaba0f32542a70dd0, a7: 0x5e9367e280000838, ra: 0x92b2a49342d9303b, s2: 0x441d8c16d00009b8, s3: 0x7452f34bbe273e93, s6: 0x7d4a86c4, s7: 0x24aec7e382b582dc, memory: {0x800: 953a9c648227ea78, 0x838: 1345b5188a16b59f, 0x9a0: 3f1e100aa47c35b2, 0x9b8: 7dae19a571041bcf, 0xa30: a52b31a95ead11a5}}
    run: hl.ld.pr [sp, a0], ->a1, a2; hl.ld.pr [a3, a4], ->a5, a6; hl.ld.pr [a7, ra<<31], ->s0, s1; hl.ld.pr [s2, s3<<28], ->s4, s5; hl.ld.pr [s6, s7.sw], ->s8, x0
    expect: {a1: 0x78ea2782649c3a95, a2: 0x800, a5: 0xa511ad5ea9312ba5, a6: 0xa30, s0: 0x9fb5168a18b54513, s1: 0x838, s4: 0xcf1b0471a519ae7d, s5: 0x9b8, s8: 0xb2357ca40a101e3f, x0: 0x9a0}
  - name: offsets, .sw, a positive word to .uw, a positive word
    given: {sp: 0xffffffff830a7d43, a0: 0x9901b0077cf58a95, a3: 0xcad5158600000ab0, a4: 0xb6b056db6a55d4f4, a7: 0x708b60d200007d8, ra: 0x781b15738f749f2e, s2: 0xffffffff7813a4f2, s3: 0x2dd5856587ec5f86, s6: 0xffffffffa04150d4, s7: 0xcb2fdcff5fbeb48c, memory: {0x478: 05e0d9324613e193, 0x560: 497579bbd478b7e4, 0x7d8: d71d9b1022761c56, 0xab0: c198554aed78d5d6}}
    run: |
      hl.ld.pr [sp, a0.sw], ->a1, a2
      hl.ld.pr [a3, a4.sw<<31], ->a5, a6
      hl.ld.pr [a7, ra.sw<<28], ->s0, s1
      hl.ld.pr [s2, s3.uw], ->s4, s5
      hl.ld.pr [s6, s7.uw], ->s8, x0
    expect: {a1: 0x561c7622109b1dd7, a2: 0x7d8, a5: 0xd6d578ed4a5598c1, a6: 0xab0, s0: 0x561c7622109b1dd7, s1: 0x7d8, s4: 0x93e1134632d9e005, s5: 0x478, s8: 0xe4b778d4bb797549, x0: 0x560}
  - name: offsets, .uw, a positive word, shifted to .neg, a positive word, shifted
    given: {sp: 0xdecd6f1c000008f0, a0: 0x9629ff9b426521c8, a3: 0xf60ace6c50000a20, a4: 0x3c9730439f53193b, a7: 0x4846dd5db2271852, ra: 0x4846dd5db22712e2, s2: 0xfbe81f1979c72e47, s3: 0xfbe81f1979c7295f, s6: 0xb1cae802800005e8, s7: 0xdadc9e6d6395d005, memory: {0x4e8: 8b21f8f54267b376, 0x570: 474a3940d7fa2dbe, 0x5e8: fd5a2234dc5862f6, 0x8f0: 1b45371373afc6a0, 0xa20: 6f35e3bdb6a5a567}}
    run: |
      hl.ld.pr [sp, a0.uw<<31], ->a1, a2
      hl.ld.pr [a3, a4.uw<<28], ->a5, a6
      hl.ld.pr [a7, ra.neg], ->s0, s1
      hl.ld.pr [s2, s3.neg], ->s4, s5
      hl.ld.pr [s6, s7.neg<<31], ->s8, x0
    expect: {a1: 0xa0c6af731337451b, a2: 0x8f0, a5: 0x67a5a5b6bde3356f, a6: 0xa20, s0: 0xbe2dfad740394a47, s1: 0x570, s4: 0x76b36742f5f8218b, s5: 0x4e8, s8: 0xf66258dc34225afd, x0: 0x5e8}
  - name: offsets, .neg, a negative word, shifted
    given: {sp: 0xdaad06b4300007b8, a0: 0x685546cdaad06b43, memory: {0x7b8: 13554c28c1a18a46}}
    run: hl.ld.pr [sp, a0.neg<<28], ->a1, a2
    expect: {a1: 0x468aa1c1284c5513, a2: 0x7b8}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: 8, a2: -91, a3: -91}
  cases:
  - name: up across a line
    given: {a0: 0x538, memory: {0x540: 2dca678d0d182e9e}}
    expect: {a2: 0x9e2e180d8d67ca2d, a3: 0x540}
  - name: down across a line
    given: {a0: 0xa80, a1: -8, memory: {0xa78: 9ba9314c927126a9}}
    expect: {a2: 0xa92671924c31a99b, a3: 0xa78}
  - name: up across a page
    given: {a0: 0x4ff8, memory_size: 32768, memory: {0x5000: ef1ce6a83ff5fb85}}
    expect: {a2: 0x85fbf53fa8e61cef, a3: 0x5000}
  - name: down across a page
    given: {a0: 0xf000, a1: -8, memory_size: 65536, memory: {0xeff8: 913de5cfbc23cd53}}
    expect: {a2: 0x53cd23bccfe53d91, a3: 0xeff8}
  - name: up past the top
    given: {a0: -8, a1: 16, memory: {0x8: 59dcfc97f2d0ef76}}
    expect: {a2: 0x76efd0f297fcdc59, a3: 8}
- rule: The last bytes that a ring may reach are like any others
  given: {a2: -91, a3: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xfff, a1: -7, memory: {0xff8: a55b44b135391927}}
    expect: {a2: 0x27193935b1445ba5, a3: 0xff8}
  - name: the end of an application's memory
    given: {a0: 0xbf2, a1: 6, ring: 2, memory: {0xbf8: 8d39fb5b8b30cfbc}}
    expect: {a2: 0xbccf308b5bfb398d, a3: 0xbf8}
