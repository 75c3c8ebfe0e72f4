id: PTO-AVS-SCALAR-HL-SDI-UPR-DECODE-001
summary: "HL.SDI.UPR: encoding"
instruction: HL.SDI.UPR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.sdi.upr u#1, [a3, 0x6d85], ->a0
    given: {a0: -91, a3: 0xffffffffffff98db, u: [0x7ef19165b49187cb], memory: {0x660: a59a424851251f4d}}
    run: hl.sdi.upr u#1, [a3, 0x6d85], ->a0
    expect: {a0: 0x660, memory: {0x660: cb8791b46591f17e}}
  - name: the fields of hl.sdi.upr sp, [a2, 0x551b], ->x1
    given: {sp: 0x41289a52c1cdebd7, a2: 0xffffffffffffafc5, x1: -91, memory: {0x4e0: 671c10c45089b071}}
    run: hl.sdi.upr sp, [a2, 0x551b], ->x1
    expect: {x1: 0x4e0, memory: {0x4e0: d7ebcdc1529a2841}}
  - name: the fields of hl.sdi.upr s2, [t#1, -0x2f38], ->s3
    given: {s2: 0x45596a7aebb5560a, s3: -91, t: [0x3788], memory: {0x850: c58e4da3a80d1136}}
    run: hl.sdi.upr s2, [t#1, -0x2f38], ->s3
    expect: {s3: 0x850, memory: {0x850: 0a56b5eb7a6a5945}}
  - name: the fields of hl.sdi.upr s7, [a1, -0x7f11], ->s5
    given: {a1: 0x8421, s5: -91, s7: 0x6fa683942eaeda8c, memory: {0x510: 29d53d20e65845c8}}
    run: hl.sdi.upr s7, [a1, -0x7f11], ->s5
    expect: {s5: 0x510, memory: {0x510: 8cdaae2e9483a66f}}
  - name: the fields of hl.sdi.upr a2, [t#3, 0xe74], ->x0
    given: {a2: 0x5448e347c00fe951, x0: -91, t: [24, 25, 0xfffffffffffffb74], memory: {0x9e8: 4bfa7c7530d52508}}
    run: hl.sdi.upr a2, [t#3, 0xe74], ->x0
    expect: {x0: 0x9e8, memory: {0x9e8: 51e90fc047e34854}}
  - name: the fields of hl.sdi.upr s8, [a6, -0xd4d0], ->s0
    given: {a6: 0xdb50, s0: -91, s8: 0x58ecd95fe6b2038e, memory: {0x680: bdb5a2f75032442c}}
    run: hl.sdi.upr s8, [a6, -0xd4d0], ->s0
    expect: {s0: 0x680, memory: {0x680: 8e03b2e65fd9ec58}}
  - name: the fields of hl.sdi.upr ra, [x3, 0xb202], ->a7
    given: {a7: -91, ra: 0xdf725d42eaa7e061, x3: 0xffffffffffff5456, memory: {0x658: f32daa525a91ba45}}
    run: hl.sdi.upr ra, [x3, 0xb202], ->a7
    expect: {a7: 0x658, memory: {0x658: 61e0a7ea425d72df}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x3acaed4083f15e90, a1: 0xaa2, a2: -91, memory: {0xaa0: 6d053c6651d2c35d}}
  cases:
  - name: bit 16 inverted
    run: 0xfc317fd827ee
  - name: bit 17 inverted
    run: 0xfc317fdb27ee
  - name: bit 18 inverted
    run: 0xfc317fdd27ee
  - name: bit 19 inverted
    run: 0xfc317fd127ee
  - name: bit 20 inverted
    run: 0xfc317fc927ee
  - name: bit 21 inverted
    run: 0xfc317ff927ee
  - name: bit 22 inverted
    run: 0xfc317f9927ee
