id: PTO-AVS-AGU-HL-SHI-PR-ALIAS-001
summary: "HL.SHI.PR: routing, aliasing, nowhere, every code"
instruction: HL.SHI.PR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x80f913d76bcbd93c], u: [28, 29, 30, 0x8f6], memory: {0x8ee: 3183}}
    run: hl.shi.pr t#4, [u#4, -4], ->u
    expect: {u: [0x8ee, 28, 29, 30], memory: {0x8ee: 3cd9}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x702], u: [28, 29, 30, 0x4bb8995292a74924], memory: {0x6e4: db44}}
    run: hl.shi.pr u#4, [t#4, -15], ->t
    expect: {t: [0x6e4, 24, 25, 26], memory: {0x6e4: 2449}}
  - name: U to U
    given: {u: [0x86f62d2d0ad3ddec, 0x64c], memory: {0x656: 1535}}
    run: hl.shi.pr u#1, [u#2, 5], ->u
    expect: {u: [0x656, 0x86f62d2d0ad3ddec, 0x64c], memory: {0x656: ecdd}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x550, x3: 0x35ae926c0daac163, memory: {0x56e: d5bd}}
    run: hl.shi.pr x3, [a0, 15], ->x3
    expect: {x3: 0x56e, memory: {0x56e: 63c1}}
  - name: RegDst is SrcR
    given: {a0: 0xae5313581bf8979b, x3: 0x9a4, memory: {0x9b0: e91e}}
    run: hl.shi.pr a0, [x3, 6], ->x3
    expect: {x3: 0x9b0, memory: {0x9b0: 9b97}}
  - name: one register in every source
    given: {a0: -91, x3: 0xa36, memory: {0xa34: 39b0}}
    run: hl.shi.pr x3, [x3, -1], ->a0
    expect: {a0: 0xa34, memory: {0xa34: 360a}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcD is zero
    given: {a0: 0x644, memory: {0x658: b9fb}}
    run: hl.shi.pr zero, [a0, 10], ->a1
    expect: {a1: 0x658, memory: {0x658: 0000}}
  - name: SrcR is zero
    given: {a0: 0xced9bef9fcb2aab0, memory: {0xa: 5fc4}}
    run: hl.shi.pr a0, [zero, 5], ->a1
    expect: {a1: 10, memory: {0xa: b0aa}}
  - name: RegDst is zero
    given: {a0: 0xcadbf2c68a1e32f2, a1: 0xb08, memory: {0xafa: 2da8}}
    run: hl.shi.pr a0, [a1, -7], ->zero
    expect: {memory: {0xafa: f232}}
  - name: discard codes
    given: {a0: 0xc09f4f6a617e36f0, a1: 0x604, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x5ee: bf63}}
    run: |
      hl.shi.pr a0, [a1, -11], ->discard29
      hl.shi.pr a0, [a1, -11], ->discard26
      hl.shi.pr a0, [a1, -11], ->discard28
      hl.shi.pr a0, [a1, -11], ->discard25
      hl.shi.pr a0, [a1, -11], ->discard27
      hl.shi.pr a0, [a1, -11], ->discard24
    expect: {memory: {0x5ee: f036}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x361a7515d00bd2d2, a0: 0xcf3d3e94aa9b90a6, a1: 0x25f7c9062074fcd6, a2: 0xb2a804f21945950b, a3: 0x8141fe9e907ad55b, a4: 0xa4c6c3d3a385f7d8, a5: 0xb9e555f91c807496, a7: 0x8d6, ra: 0x6dc, s0: 0x590, s1: 0x94e, s2: 0xfffffffffffe05fe, s3: 0x2097c, s4: 0x7ae, memory: {0x592: 1de7, 0x5fc: f95d, 0x6dc: ebea, 0x7be: c314, 0x8ee: 1903, 0x94c: 39c7, 0x97c: d313}}
    run: |
      hl.shi.pr sp, [a7, 12], ->s6
      hl.shi.pr a0, [ra, 0], ->s7
      hl.shi.pr a1, [s0, 1], ->s8
      hl.shi.pr a2, [s1, -1], ->x0
      hl.shi.pr a3, [s2, 0xffff], ->x1
      hl.shi.pr a4, [s3, -0x10000], ->x2
      hl.shi.pr a5, [s4, 8], ->x3
    expect: {s6: 0x8ee, s7: 0x6dc, s8: 0x592, x0: 0x94c, x1: 0x5fc, x2: 0x97c, x3: 0x7be, memory: {0x592: d6fc, 0x5fc: 5bd5, 0x6dc: a690, 0x7be: 9674, 0x8ee: d2d2, 0x94c: 0b95, 0x97c: d8f7}}
  - name: turns 7 to 13
    given: {a6: 0xdfc167baf602e7d, a7: 0x7652bb98019b319e, ra: 0x81aa1626244fa4c, s0: 0x30cc3086def473d4, s1: 0xd09f3743d153d061, s2: 0x78f21377483dc784, s3: 0x714b07b8365162ba, s5: 0xa7c, s6: 0x798, s7: 0x98a, s8: 0x4be, x0: 0x46a, x1: 0x802, x2: 0x8f8, memory: {0x486: 7381, 0x4bc: 492d, 0x7b6: 9322, 0x800: 9f4a, 0x8ee: a113, 0x96e: d7d9, 0xa86: efd2}}
    run: |
      hl.shi.pr a6, [s5, 5], ->sp
      hl.shi.pr a7, [s6, 15], ->a0
      hl.shi.pr ra, [s7, -14], ->a1
      hl.shi.pr s0, [s8, -1], ->a2
      hl.shi.pr s1, [x0, 14], ->a3
      hl.shi.pr s2, [x1, -1], ->a4
      hl.shi.pr s3, [x2, -5], ->a5
    expect: {sp: 0xa86, a0: 0x7b6, a1: 0x96e, a2: 0x4bc, a3: 0x486, a4: 0x800, a5: 0x8ee, memory: {0x486: 61d0, 0x4bc: d473, 0x7b6: 9e31, 0x800: 84c7, 0x8ee: ba62, 0x96e: 4cfa, 0xa86: 7d2e}}
  - name: turns 14 to 20
    given: {sp: 0x5aa, a0: 0x808, a1: 0x96c, a2: 0x884, a3: 0xa40, a4: 0x48e, s4: 0x67923555deb4c6b, s5: 0xe7344c4a561b5d40, s6: 0x83da2889efd23180, s7: 0xb50645e969a3ea32, s8: 0x85951451571575, x0: 0x29ea9ddddb354397, x1: 0x14b2df48371a725c, x3: 0x500, memory: {0x4ac: a321, 0x4e8: ab16, 0x5c4: 9971, 0x7f0: e136, 0x89a: 6d39, 0x97a: 51c2, 0xa5e: 7769}}
    run: |
      hl.shi.pr s4, [x3, -12], ->a6
      hl.shi.pr s5, [sp, 13], ->a7
      hl.shi.pr s6, [a0, -12], ->ra
      hl.shi.pr s7, [a1, 7], ->s0
      hl.shi.pr s8, [a2, 11], ->s1
      hl.shi.pr x0, [a3, 15], ->s2
      hl.shi.pr x1, [a4, 15], ->s3
    expect: {a6: 0x4e8, a7: 0x5c4, ra: 0x7f0, s0: 0x97a, s1: 0x89a, s2: 0xa5e, s3: 0x4ac, memory: {0x4ac: 5c72, 0x4e8: 6b4c, 0x5c4: 405d, 0x7f0: 8031, 0x89a: 7515, 0x97a: 32ea, 0xa5e: 9743}}
  - name: turns 21 to 24
    given: {sp: 0x91cc96d7bf63dc44, a5: 0x89a, a6: 0x468, a7: 0x7b0, x2: 0xb8debf077ef5ddd9, x3: 0x6172bf572584a2c3, t: [0x693b19c56d886d9b, 0xad4], memory: {0x47c: d119, 0x7ae: f72e, 0x8b6: a591, 0xac0: 09ae}}
    run: hl.shi.pr x2, [a5, 14], ->s4; hl.shi.pr x3, [a6, 10], ->s5; hl.shi.pr sp, [a7, -1], ->s6; hl.shi.pr t#1, [t#2, -10], ->s7
    expect: {s4: 0x8b6, s5: 0x47c, s6: 0x7ae, s7: 0xac0, memory: {0x47c: c3a2, 0x7ae: 44dc, 0x8b6: d9dd, 0xac0: 9b6d}}
  - name: turns 25
    given: {t: [24, 0x6e2e5446374c7d0b, 0x548], memory: {0x556: cffa}}
    run: hl.shi.pr t#2, [t#3, 7], ->s8
    expect: {s8: 0x556, memory: {0x556: 0b7d}}
  - name: turns 26
    given: {t: [24, 25, 0x3d78f6806a71ebdc, 0x5ce], memory: {0x5c4: 4552}}
    run: hl.shi.pr t#3, [t#4, -5], ->x0
    expect: {x0: 0x5c4, memory: {0x5c4: dceb}}
  - name: turns 27
    given: {t: [24, 25, 26, 0xa2a9a822d129c04], u: [0x564], memory: {0x56a: cb4d}}
    run: hl.shi.pr t#4, [u#1, 3], ->x1
    expect: {x1: 0x56a, memory: {0x56a: 049c}}
  - name: turns 28
    given: {u: [0xfb2c4105aa9b2f8e, 0x63a], memory: {0x63e: b78e}}
    run: hl.shi.pr u#1, [u#2, 2], ->x2
    expect: {x2: 0x63e, memory: {0x63e: 8e2f}}
  - name: turns 29
    given: {u: [28, 0x69409b470601b12a, 0xa42], memory: {0xa58: 0f2c}}
    run: hl.shi.pr u#2, [u#3, 11], ->x3
    expect: {x3: 0xa58, memory: {0xa58: 2ab1}}
  - name: turns 30
    given: {u: [28, 29, 0xb2f1c23ba4dcc2cf, 0x5a2], memory: {0x59a: af05}}
    run: hl.shi.pr u#3, [u#4, -4], ->sp
    expect: {sp: 0x59a, memory: {0x59a: cfc2}}
  - name: turns 31
    given: {t: [0x592], u: [28, 29, 30, 0x862e0b0221c7ffdd], memory: {0x596: b11c}}
    run: hl.shi.pr u#4, [t#1, 2], ->a0
    expect: {a0: 0x596, memory: {0x596: ddff}}
