id: PTO-AVS-AGU-HL-SBP-ALIAS-001
summary: "HL.SBP: routing, aliasing, nowhere, every code"
instruction: HL.SBP
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 0x55d, 0xd75e7bb6aa2d60fb], u: [4, 29, 30, 0xac9cc72d5b815ff], memory: {0x561: 1d23}}
    run: hl.sbp t#4, u#4, [t#3, u#1]
    expect: {memory: {0x561: fbff}}
  - name: full queues, U to T
    given: {t: [24, -5, 26, 0xa685d08f427d02dc], u: [0xa30, 29, 30, 0xf8eae8e80c6c67fa], memory: {0xa2b: 9d07}}
    run: hl.sbp u#4, t#4, [u#1, t#2]
    expect: {memory: {0xa2b: fadc}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x2e0, memory: {0x5c0: 6b27}}
    run: hl.sbp x3, x3, [x3, x3]
    expect: {memory: {0x5c0: e0e0}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x607dad1661e0e5fd, a1: 0xa1c, a2: 1, memory: {0xa1d: dddb}}
    run: hl.sbp zero, a0, [a1, a2]
    expect: {memory: {0xa1d: 00fd}}
  - name: SrcD1 is zero
    given: {a0: 0xcf074d01283fa597, a1: 0x9d4, a2: 5, memory: {0x9d9: 19bf}}
    run: hl.sbp a0, zero, [a1, a2]
    expect: {memory: {0x9d9: 9700}}
  - name: SrcL is zero
    given: {a0: 0xab8ccb26d6acad4b, a1: 0xab050befe760829, a2: 12, memory: {0xc: cd7b}}
    run: hl.sbp a0, a1, [zero, a2]
    expect: {memory: {0xc: 4b29}}
  - name: SrcR is zero
    given: {a0: 0xe7e5e8146044ead2, a1: 0xe50037d9b640378b, a2: 0x6ea, memory: {0x6ea: 4fa1}}
    run: hl.sbp a0, a1, [a2, zero]
    expect: {memory: {0x6ea: d28b}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x13f0235b11482fa9, a0: 0x73238aa29bb43d9c, a1: 0xb71096285eeb34cb, a2: 0xf81309078336d0df, a3: 0xa0f6b84834e5209f, a5: 0x85e56148fc4b3e94, a6: 0xc0b1e547b7661d94, a7: 0x45103e67ecbf3f1e, ra: 0x24009c773a9e2d2b, s0: 0x206f827dc6d6e9b3, s2: 0x5c4, s3: 0x552, s4: 0x501, s5: 0x9cd, s6: 0x591, s8: -5, x0: -6, x1: 9, x2: 3, x3: -1, memory: {0x50a: 2d3f, 0x54c: 5fe7, 0x590: 1d95, 0x5bf: 4317, 0x9ca: d34b}}
    run: hl.sbp sp, a5, [s2, s8]; hl.sbp a0, a6, [s3, x0.sw]; hl.sbp a1, a7, [s4, x1.uw]; hl.sbp a2, ra, [s5, x2.neg]; hl.sbp a3, s0, [s6, x3]
    expect: {memory: {0x50a: cb1e, 0x54c: 9c94, 0x590: 9fb3, 0x5bf: a994, 0x9ca: df2b}}
  - name: turns 5 to 9
    given: {sp: -14, a0: 2, a1: -9, a2: 9, a3: 1, a4: 0x7df0c68017e8f5ce, a5: 0x8892f6ceb2d5e67d, a6: 0xb1abb26d5dca423, a7: 0xffe500d9e172b13a, ra: 0x4414fdd63e323451, s1: 0xecf2888adeaacf58, s2: 0xfeb5ec3576e190c1, s3: 0x8f7974f5edddb49f, s4: 0x5e7b0d0c5c0d4e9d, s5: 0xb4b287f46f8dbd36, s7: 0x6a1, s8: 0x737, x0: 0x760, x1: 0xa99, x2: 0x45c, memory: {0x45d: bb53, 0x693: 31d3, 0x739: 1dc7, 0x769: 6beb, 0xaa2: 0127}}
    run: hl.sbp a4, s1, [s7, sp.sw]; hl.sbp a5, s2, [s8, a0.uw]; hl.sbp a6, s3, [x0, a1.neg]; hl.sbp a7, s4, [x1, a2]; hl.sbp ra, s5, [x2, a3.sw]
    expect: {memory: {0x45d: 5136, 0x693: ce58, 0x739: 7dc1, 0x769: 239f, 0xaa2: 3a9d}}
  - name: turns 10 to 14
    given: {sp: 0x815, a0: 0x742, a1: 0x86f, a2: 0xffffffff000006b5, a4: 6, a5: 2, a6: 9, a7: -3, ra: -6, s0: 0x8f24b3470758c2b5, s1: 0xfa777a2181ffd0c2, s2: 0x98b01fa3df3333fb, s3: 0xa3a648f1a9b69d32, s4: 0xd76586e4c6700bd8, s6: 0xdec17e560b171e96, s7: 0x3a23462951fff2f, s8: 0x9b563c4ff7e27109, x0: 0x2051f77196900c4c, x1: 0x55184d508139a162, x3: 0x4cb, memory: {0x4d1: b3bd, 0x6af: 57cd, 0x74b: c3fb, 0x813: 333b, 0x86c: f547}}
    run: hl.sbp s0, s6, [x3, a4.uw]; hl.sbp s1, s7, [sp, a5.neg]; hl.sbp s2, s8, [a0, a6]; hl.sbp s3, x0, [a1, a7.sw]; hl.sbp s4, x1, [a2, ra.uw]
    expect: {memory: {0x4d1: b596, 0x6af: d862, 0x74b: fb09, 0x813: c22f, 0x86c: 324c}}
  - name: turns 15 to 19
    given: {sp: 0x19c6ff0ef096520e, a0: 0xb3b7e032761e17ab, a1: 0x83bcc6f92bf3b61c, a3: 0x9b9, a4: 0x67f, a5: 0x5f7, a6: 0xa23, a7: 0xa94, s0: 14, s1: 4, s2: 10, s3: 10, s4: -10, s5: 0xdbcbf1d6ec449551, s6: 0x4493f8faa117137, s7: 0x33aebaa15aa1a50, s8: 0x989a208a1321e7d1, x0: 0x47e456aedfd3685d, x2: 0x605108dca4a7fe99, x3: 0xd85eaa9c48433e1f, memory: {0x601: 1d5f, 0x683: 0bb1, 0x9ab: d97d, 0xa2d: 2bb7, 0xa9e: a731}}
    run: hl.sbp s5, x2, [a3, s0.neg]; hl.sbp s6, x3, [a4, s1]; hl.sbp s7, sp, [a5, s2.sw]; hl.sbp s8, a0, [a6, s3.uw]; hl.sbp x0, a1, [a7, s4.neg]
    expect: {memory: {0x601: 500e, 0x683: 371f, 0x9ab: 5199, 0xa2d: d1ab, 0xa9e: 5d1c}}
  - name: turns 20 to 24
    given: {sp: 0x8c61afbc2b22b2ff, a2: 0x9a3a474e5cf90daf, a3: 0x2b3dbdae33c5bb5e, a4: 0x71fefa44a04a5ca7, a5: 0xc3ef7cd04a899dfa, ra: 0xa78, s0: 0x6b4, s1: 0x572, s2: 0x5d3, s5: 11, s6: -1, s7: 10, s8: 13, x1: 0x5a666e5594a3a251, x2: 0x5c1092c04fe4f393, x3: 0x6a8a5fcc414ab845, t: [0x59794fba4f6efbef], u: [10, 0x762, 0xe05f1259de80c2f4], memory: {0x57c: 83e7, 0x5c6: 896f, 0x6b3: f3b3, 0x76c: 413b, 0xa83: bb4b}}
    run: hl.sbp x1, a2, [ra, s5]; hl.sbp x2, a3, [s0, s6.sw]; hl.sbp x3, a4, [s1, s7.uw]; hl.sbp sp, a5, [s2, s8.neg]; hl.sbp t#1, u#3, [u#2, u#1]
    expect: {memory: {0x57c: 45a7, 0x5c6: fffa, 0x6b3: 935e, 0x76c: eff4, 0xa83: 51af}}
  - name: turns 25
    given: {t: [24, 0xea1ef31598c94e62], u: [28, 15, 0x6b0, 0xeeef4a0e78e97689], memory: {0x6bf: 5977}}
    run: hl.sbp t#2, u#4, [u#3, u#2.sw]
    expect: {memory: {0x6bf: 6289}}
  - name: turns 26
    given: {t: [0x48db48b824d7d8ea, 25, 0x6571aaf59b1cbf9d], u: [28, 29, 14, 0x70f], memory: {0x71d: 21f3}}
    run: hl.sbp t#3, t#1, [u#4, u#3.uw]
    expect: {memory: {0x71d: 9dea}}
  - name: turns 27
    given: {t: [0x67e, 0xcc228bae607a3aa6, 26, 0xee60a7f5a13650ea], u: [28, 29, 30, 11], memory: {0x673: 5335}}
    run: hl.sbp t#4, t#2, [t#1, u#4.neg]
    expect: {memory: {0x673: eaa6}}
  - name: turns 28
    given: {t: [-7, 0x887, 0x839d6316be44cfad], u: [0x10bbd9227fb7f8d5], memory: {0x880: df4d}}
    run: hl.sbp u#1, t#3, [t#2, t#1]
    expect: {memory: {0x880: d5ad}}
  - name: turns 29
    given: {t: [24, 3, 0x479, 0xadd82b1e899de0e9], u: [28, 0xb239d745fb96380c], memory: {0x47c: 3d4f}}
    run: hl.sbp u#2, t#4, [t#3, t#2.sw]
    expect: {memory: {0x47c: 0ce9}}
  - name: turns 30
    given: {t: [24, 25, 15, 0x85b], u: [0x31670535f63b3bbf, 29, 0x2e86a7a813ce8f2b], memory: {0x86a: 1bf7}}
    run: hl.sbp u#3, u#1, [t#4, t#3.uw]
    expect: {memory: {0x86a: 2bbf}}
  - name: turns 31
    given: {t: [24, 25, 26, 14], u: [0x93e, 0xdc35d72173d97e49, 30, 0xc22c9e355ce63264], memory: {0x930: 5791}}
    run: hl.sbp u#4, u#2, [u#1, t#4.neg]
    expect: {memory: {0x930: 6449}}
