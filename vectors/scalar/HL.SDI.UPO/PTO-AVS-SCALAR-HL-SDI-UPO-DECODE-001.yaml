id: PTO-AVS-SCALAR-HL-SDI-UPO-DECODE-001
summary: "HL.SDI.UPO: encoding"
instruction: HL.SDI.UPO
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.sdi.upo s5, [a2, 0xcb93], ->s4
    given: {a2: 0xa58, s4: -91, s5: 0x1b3de3c312a7a45d, memory: {0xa58: c53da102835161c4}}
    run: hl.sdi.upo s5, [a2, 0xcb93], ->s4
    expect: {s4: 0xd5eb, memory: {0xa58: 5da4a712c3e33d1b}}
  - name: the fields of hl.sdi.upo a6, [s4, -0xdff1], ->discard26
    given: {a6: 0xe1f2860039e3d8b, s4: 0x5b0, memory: {0x5b0: 035ffe2db62b236c}}
    run: hl.sdi.upo a6, [s4, -0xdff1], ->discard26
    expect: {memory: {0x5b0: 8b3d9e0360281f0e}}
  - name: the fields of hl.sdi.upo a7, [s6, -0xf83f], ->sp
    given: {sp: -91, a7: 0x9a74c944bd56fd44, s6: 0x9d0, memory: {0x9d0: 154fdce97cff86da}}
    run: hl.sdi.upo a7, [s6, -0xf83f], ->sp
    expect: {sp: 0xffffffffffff1191, memory: {0x9d0: 44fd56bd44c9749a}}
  - name: the fields of hl.sdi.upo x2, [x1, 0xaca4], ->s5
    given: {s5: -91, x1: 0x530, x2: 0x5031df7f02cc6ac9, memory: {0x530: cfaec4cbfcd469d8}}
    run: hl.sdi.upo x2, [x1, 0xaca4], ->s5
    expect: {s5: 0xb1d4, memory: {0x530: c96acc027fdf3150}}
  - name: the fields of hl.sdi.upo s3, [ra, 0x1852], ->x1
    given: {ra: 0xa10, s3: 0x3e2cbd58aa2c9c4a, x1: -91, memory: {0xa10: 8b13b80cb9c7b0fc}}
    run: hl.sdi.upo s3, [ra, 0x1852], ->x1
    expect: {x1: 0x2262, memory: {0xa10: 4a9c2caa58bd2c3e}}
  - name: the fields of hl.sdi.upo a1, [a6, 0xd67c], ->a0
    given: {a0: -91, a1: 0xef55064795bace14, a6: 0x6b0, memory: {0x6b0: 3980c1f9c9132725}}
    run: hl.sdi.upo a1, [a6, 0xd67c], ->a0
    expect: {a0: 0xdd2c, memory: {0x6b0: 14ceba95470655ef}}
  - name: the fields of hl.sdi.upo x1, [s7, -0x8ed8], ->s1
    given: {s1: -91, s7: 0x980, x1: 0xae474dfe1fcf6372, memory: {0x980: e5f49e8f5edede6e}}
    run: hl.sdi.upo x1, [s7, -0x8ed8], ->s1
    expect: {s1: 0xffffffffffff7aa8, memory: {0x980: 7263cf1ffe4d47ae}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x5d047b6bfbcfdf6a, a1: 0x848, a2: -91, memory: {0x848: cb4dfffed6e857bf}}
  cases:
  - name: bit 16 inverted
    run: 0xea317fd827fe
  - name: bit 17 inverted
    run: 0xea317fdb27fe
  - name: bit 18 inverted
    run: 0xea317fdd27fe
  - name: bit 19 inverted
    run: 0xea317fd127fe
  - name: bit 20 inverted
    run: 0xea317fc927fe
  - name: bit 21 inverted
    run: 0xea317ff927fe
  - name: bit 22 inverted
    run: 0xea317f9927fe
