id: PTO-AVS-SCALAR-HL-SHI-PR-DECODE-001
summary: The fixed bits and the fields of HL.SHI.PR
instruction: HL.SHI.PR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s1: 0xb3d06504d4e022c0, s5: -91, t: [24, 25, 0xffffffffffff3e04], memory: {0x73a: ad5d}}
    run: hl.shi.pr s1, [t#3, 0x649b], ->s5
    expect: {s5: 0x73a, memory: {0x73a: c022}}
  - name: pattern 2
    given: {s1: -91, x0: 0xfffffffffffe13c2, t: [24, 25, 0xbe0a6523f44d9379], memory: {0x582: 99be}}
    run: hl.shi.pr t#3, [x0, 0xf8e0], ->s1
    expect: {s1: 0x582, memory: {0x582: 7993}}
  - name: pattern 3
    given: {a6: 0x17b42, s0: -91, s6: 0xdf5128ffe2618963, memory: {0x612: 2557}}
    run: hl.shi.pr s6, [a6, -0xba98], ->s0
    expect: {s0: 0x612, memory: {0x612: 6389}}
  - name: pattern 4
    given: {a0: 0x9cd2ed09fe0ab44e, ra: 0xf186, s8: -91, memory: {0x72e: 77e6}}
    run: hl.shi.pr a0, [ra, -0x752c], ->s8
    expect: {s8: 0x72e, memory: {0x72e: 4eb4}}
  - name: pattern 5
    given: {a3: 0x753aad1797898351, s3: -91, x3: 0xffffffffffffe81a, memory: {0x626: cd5d}}
    run: hl.shi.pr a3, [x3, 0xf06], ->s3
    expect: {s3: 0x626, memory: {0x626: 5183}}
  - name: pattern 6
    given: {sp: 0x1e424, a2: -91, t: [24, 25, 26, 0xbb9de6c7374752d1], memory: {0x462: 434a}}
    run: hl.shi.pr t#4, [sp, -0xefe1], ->a2
    expect: {a2: 0x462, memory: {0x462: d152}}
  - name: pattern 7
    given: {a2: 0x6b2724c37253e961, a3: 0xfffffffffffe9f12, s6: -91, memory: {0x554: 079a}}
    run: hl.shi.pr a2, [a3, 0xb321], ->s6
    expect: {s6: 0x554, memory: {0x554: 61e9}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x3a01fcc67a07ebce, a1: 0x574, a2: -91, memory: {0x582: 93f8}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x0e311058202e
  - name: bit 17
    run: 0x0e31105b202e
  - name: bit 18
    run: 0x0e31105d202e
  - name: bit 19
    run: 0x0e311051202e
  - name: bit 21
    run: 0x0e311079202e
