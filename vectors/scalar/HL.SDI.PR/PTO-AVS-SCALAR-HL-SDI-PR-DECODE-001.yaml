id: PTO-AVS-SCALAR-HL-SDI-PR-DECODE-001
summary: The fixed bits and the fields of HL.SDI.PR
instruction: HL.SDI.PR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {x0: -91, t: [24, 25, 0x7242685ecccb581a], u: [0xfffffffffffdfce8], memory: {0x620: 1b5b88cebbf268ab}}
    run: hl.sdi.pr t#3, [u#1, 0x4127], ->x0
    expect: {x0: 0x620, memory: {0x620: 1a58cbcc5e684272}}
  - name: pattern 2
    given: {a0: 0xfffffffffffb4b68, s3: 0x3fcc702a426b83c2, s7: -91, memory: {0x9b0: a177f32e08a8326b}}
    run: hl.sdi.pr s3, [a0, 0x97c9], ->s7
    expect: {s7: 0x9b0, memory: {0x9b0: c2836b422a70cc3f}}
  - name: pattern 3
    given: {sp: 0xfffffffffffd2f40, a3: 0xe89c59d91c47c9fb, s1: -91, memory: {0x4e8: 9d4af2658c60c84f}}
    run: hl.sdi.pr a3, [sp, 0x5ab5], ->s1
    expect: {s1: 0x4e8, memory: {0x4e8: fbc9471cd9599ce8}}
  - name: pattern 4
    given: {sp: -91, s6: 0x2ec56b87de638168, t: [24, 25, 26, 0x46130], memory: {0x9f0: 5fc8427ab825fb6e}}
    run: hl.sdi.pr s6, [t#4, -0x8ae8], ->sp
    expect: {sp: 0x9f0, memory: {0x9f0: 688163de876bc52e}}
  - name: pattern 5
    given: {a4: 0xfffffffffffac8b0, s0: -91, x2: 0x5c33f32c5e97f8aa, memory: {0xa40: 292379517ebc1e9b}}
    run: hl.sdi.pr x2, [a4, 0xa832], ->s0
    expect: {s0: 0xa40, memory: {0xa40: aaf8975e2cf3335c}}
  - name: pattern 6
    given: {sp: -91, a6: 0x1d7336cef1a17d14, s6: 0x3a158, memory: {0x788: d3c2e7c00ef6252c}}
    run: hl.sdi.pr a6, [s6, -0x733a], ->sp
    expect: {sp: 0x788, memory: {0x788: 147da1f1ce36731d}}
  - name: pattern 7
    given: {sp: 0xc32d8b5fc3b5f52c, s1: 0x6f6d0, memory: {0x910: 0941bef32b1ec071}}
    run: hl.sdi.pr sp, [s1, -0xddb8], ->u
    expect: {u: [0x910], memory: {0x910: 2cf5b5c35f8b2dc3}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xa476d7020c22fd35, a1: 0x7c0, a2: -91, memory: {0x790: db39bd8ec6ca577d}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0xf4313fd827ee
  - name: bit 17
    run: 0xf4313fdb27ee
  - name: bit 18
    run: 0xf4313fdd27ee
  - name: bit 19
    run: 0xf4313fd127ee
  - name: bit 20
    run: 0xf4313fc927ee
  - name: bit 21
    run: 0xf4313ff927ee
