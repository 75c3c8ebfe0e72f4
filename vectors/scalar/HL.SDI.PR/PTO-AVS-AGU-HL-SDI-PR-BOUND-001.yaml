id: PTO-AVS-AGU-HL-SDI-PR-BOUND-001
summary: "HL.SDI.PR: offsets, crossings, last places"
instruction: HL.SDI.PR
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.sdi.pr a0, [a1, 1], ->a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x38a175e57afae8bb, a0: 0x9d8, a2: 0xcf2c29f2169a8fa1, a3: 0x4c0, a5: 0x8209b19e464c8630, a6: 0x7d0, ra: 0xa13f466ccaf044b7, s0: 0xfffffffffff805e8, s2: 0x83bed13265ea0720, s3: 0x809f0, memory: {0x4c8: 89f0d921b085f520, 0x5e0: 1799d7e891e6c760, 0x7c8: 5fe793ec47af2844, 0x9d8: 23aedaed04ea8f35, 0x9f0: 0f68ec6119b20081}}
    run: hl.sdi.pr sp, [a0, 0], ->a1; hl.sdi.pr a2, [a3, 1], ->a4; hl.sdi.pr a5, [a6, -1], ->a7; hl.sdi.pr ra, [s0, 0xffff], ->s1; hl.sdi.pr s2, [s3, -0x10000], ->s4
    expect: {a1: 0x9d8, a4: 0x4c8, a7: 0x7c8, s1: 0x5e0, s4: 0x9f0, memory: {0x4c8: a18f9a16f2292ccf, 0x5e0: b744f0ca6c463fa1, 0x7c8: 30864c469eb10982, 0x9d8: bbe8fa7ae575a138, 0x9f0: 2007ea6532d1be83}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0xcd3318d831add041, a1: 0x538, memory: {0x540: 579b11f9d480e421}}
    expect: {a2: 0x540, memory: {0x540: 41d0ad31d81833cd}}
  - name: down across a line
    given: {a0: 0xc2b52fd64faeda58, a1: 0xa80, memory: {0xa78: 358bfad04bac1d50}}
    run: hl.sdi.pr a0, [a1, -1], ->a2
    expect: {a2: 0xa78, memory: {0xa78: 58daae4fd62fb5c2}}
  - name: up across a page
    given: {a0: 0x9c970cafb8898d3f, a1: 0x4ff8, memory_size: 32768, memory: {0x5000: 59d99aeeec4394e6}}
    expect: {a2: 0x5000, memory: {0x5000: 3f8d89b8af0c979c}}
  - name: down across a page
    given: {a0: 0x160da2c814595fc1, a1: 0xf000, memory_size: 65536, memory: {0xeff8: 7bdc07a99b9347bc}}
    run: hl.sdi.pr a0, [a1, -1], ->a2
    expect: {a2: 0xeff8, memory: {0xeff8: c15f5914c8a20d16}}
  - name: up past the top
    given: {a0: 0xab228dac39ac8ab3, a1: -8, memory: {0x8: 49b8ecda13dbaadd}}
    run: hl.sdi.pr a0, [a1, 2], ->a2
    expect: {a2: 8, memory: {0x8: b38aac39ac8d22ab}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x9d1a5f3cb0afd1d2, a1: 0x1048, memory: {0xff8: bb714ffb22b008d9}}
    run: hl.sdi.pr a0, [a1, -10], ->a2
    expect: {a2: 0xff8, memory: {0xff8: d2d1afb03c5f1a9d}}
  - name: the end of an application's memory
    given: {a0: 0xf96db9b3d6879ea9, a1: 0xc08, ring: 2, memory: {0xbf8: 438d2fd7bcbd2e8c}}
    run: hl.sdi.pr a0, [a1, -2], ->a2
    expect: {a2: 0xbf8, memory: {0xbf8: a99e87d6b3b96df9}}
