id: PTO-AVS-AGU-HL-SH-UPR-BOUND-001
summary: "HL.SH.UPR: offsets, crossings, last places"
instruction: HL.SH.UPR
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.sh.upr a0, [a1, a2], ->a3
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .uw, a negative word
    given: {sp: 0xebe68b8afe8fa4ed, a0: 0xded6d4cc434afbf9, a1: 0x21292b33bcb50d9f, a3: 0xe17995b886d0f579, a4: 0x1b2c224a73eb1d0, a5: 0xfe4d3ddb58c155d0, a7: 0x4cf8ecbed8046326, ra: 0x6a411b3f, s0: 0x2c1091b795bee97b, s2: 0x34fa0f28f05ca53e, s3: 0xffffffffb30a1b63, s4: 0xf65ddf8b4cf5e991, s6: 0x4802faa6f45727b9, s7: 0xffffffff7413c7f4, s8: 0x4447ea258bec4176, memory: {0x4ba: 0fc8, 0x4f4: 2758, 0x7a0: 49cb, 0x96a: c181, 0x998: 4513}}
    run: hl.sh.upr sp, [a0, a1], ->a2; hl.sh.upr a3, [a4, a5], ->a6; hl.sh.upr a7, [ra, s0.sw], ->s1; hl.sh.upr s2, [s3, s4.sw], ->s5; hl.sh.upr s6, [s7, s8.uw], ->x0
    expect: {a2: 0x998, a6: 0x7a0, s1: 0x4ba, s5: 0x4f4, x0: 0x96a, memory: {0x4ba: 2663, 0x4f4: 3ea5, 0x7a0: 79f5, 0x96a: b927, 0x998: eda4}}
  - name: offsets, .uw, a positive word to .neg, a positive word
    given: {sp: 0xbb951e2fc8f8491b, a0: 0xffffffff936a8379, a1: 0x848968ad6c95870b, a3: 0x7e7cbce1339dbc8c, a4: 0x6cb95e7d99e8ad2d, a5: 0x6cb95e7d99e8a2c9, a7: 0x1e5097cd8ecda64f, ra: 0xa041289f4c917279, s0: 0xa041289f4c9169f5, memory: {0x884: 4356, 0xa64: 7bc3, 0xa84: 4333}}
    run: hl.sh.upr sp, [a0, a1.uw], ->a2; hl.sh.upr a3, [a4, a5.neg], ->a6; hl.sh.upr a7, [ra, s0.neg], ->s1
    expect: {a2: 0xa84, a6: 0xa64, s1: 0x884, memory: {0x884: 4fa6, 0xa64: 8cbc, 0xa84: 1b49}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a2: 2}
  cases:
  - name: up across a line
    given: {a0: 0x3d63690fe7fbe93a, a1: 0x53e, memory: {0x540: 15da}}
    expect: {a3: 0x540, memory: {0x540: 3ae9}}
  - name: down across a line
    given: {a0: 0x133c809ebdd5a4bf, a1: 0xa80, a2: -2, memory: {0xa7e: a793}}
    expect: {a3: 0xa7e, memory: {0xa7e: bfa4}}
  - name: up across a page
    given: {a0: 0x6ccb8fab7ee30aea, a1: 0x4ffe, memory_size: 32768, memory: {0x5000: c15e}}
    expect: {a3: 0x5000, memory: {0x5000: ea0a}}
  - name: down across a page
    given: {a0: 0xe35d6821fa7174b8, a1: 0xf000, a2: -2, memory_size: 65536, memory: {0xeffe: 15ae}}
    expect: {a3: 0xeffe, memory: {0xeffe: b874}}
  - name: up past the top
    given: {a0: 0x917ebb2edcbc1512, a1: -2, a2: 4, memory: {0x2: 0746}}
    expect: {a3: 2, memory: {0x2: 1215}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff098dd2b2fe3c92, a1: 0xff8, a2: 6, ring: 1, memory: {0xffe: 094b}}
    expect: {a3: 0xffe, memory: {0xffe: 923c}}
  - name: the end of an application's memory
    given: {a0: 0x54f5d1f9b06d31f9, a1: 0xc0c, a2: -14, ring: 2, memory: {0xbfe: 3b5a}}
    expect: {a3: 0xbfe, memory: {0xbfe: f931}}
