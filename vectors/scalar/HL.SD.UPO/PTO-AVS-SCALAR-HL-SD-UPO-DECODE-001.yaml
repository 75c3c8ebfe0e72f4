id: PTO-AVS-SCALAR-HL-SD-UPO-DECODE-001
summary: "HL.SD.UPO: encoding"
instruction: HL.SD.UPO
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.sd.upo u#1, [a6, s2.sw], ->s8
    given: {a6: 0x4e8, s2: 8, s8: -91, u: [0x48eefdd8e6b4b6d0], memory: {0x4e8: a356162beb52ff1d}}
    run: hl.sd.upo u#1, [a6, s2.sw], ->s8
    expect: {s8: 0x4f0, memory: {0x4e8: d0b6b4e6d8fdee48}}
  - name: the fields of hl.sd.upo s7, [a2, t#1.uw], ->a4
    given: {a2: 0x698, a4: -91, s7: 0xd3b85500f5f50c55, t: [-5], memory: {0x698: 798c0ec99919b799}}
    run: hl.sd.upo s7, [a2, t#1.uw], ->a4
    expect: {a4: 0x100000693, memory: {0x698: 550cf5f50055b8d3}}
  - name: the fields of hl.sd.upo a2, [x3, zero.sw], ->a7
    given: {a2: 0xb3d4978e43e22abb, a7: -91, x3: 0x9d8, memory: {0x9d8: 590611c65d6916a4}}
    run: hl.sd.upo a2, [x3, zero.sw], ->a7
    expect: {a7: 0x9d8, memory: {0x9d8: bb2ae2438e97d4b3}}
  - name: the fields of hl.sd.upo s8, [t#3, a2.sw], ->x0
    given: {a2: 8, s8: 0x5538cfa3d664c6a7, x0: -91, t: [24, 25, 0x698], memory: {0x698: 9bd1909006e3b22b}}
    run: hl.sd.upo s8, [t#3, a2.sw], ->x0
    expect: {x0: 0x6a0, memory: {0x698: a7c664d6a3cf3855}}
  - name: the fields of hl.sd.upo s1, [s0, s8.uw], ->a6
    given: {a6: -91, s0: 0x9c0, s1: 0x7a731eb1570d2285, s8: -1, memory: {0x9c0: edd35105b271f822}}
    run: hl.sd.upo s1, [s0, s8.uw], ->a6
    expect: {a6: 0x1000009bf, memory: {0x9c0: 85220d57b11e737a}}
  - name: the fields of hl.sd.upo sp, [x0, a5.uw], ->s3
    given: {sp: 0xa8056eada0946713, a5: -7, s3: -91, x0: 0xa90, memory: {0xa90: 718b91b6c1499f26}}
    run: hl.sd.upo sp, [x0, a5.uw], ->s3
    expect: {s3: 0x100000a89, memory: {0xa90: 136794a0ad6e05a8}}
  - name: the fields of hl.sd.upo s0, [sp, t#3], ->s6
    given: {sp: 0x5a8, s0: 0xd759e3224ffae63f, s6: -91, t: [24, 25, 7], memory: {0x5a8: b383f8a75fa54793}}
    run: hl.sd.upo s0, [sp, t#3], ->s6
    expect: {s6: 0x5af, memory: {0x5a8: 3fe6fa4f22e359d7}}
  - name: the fields of hl.sd.upo u#4, [a0, a4.neg], ->s1
    given: {a0: 0x4a0, a4: -2, s1: -91, u: [28, 29, 30, 0xd09a82c6631884c6], memory: {0x4a0: b78427f40d72b5c4}}
    run: hl.sd.upo u#4, [a0, a4.neg], ->s1
    expect: {s1: 0x4a2, memory: {0x4a0: c6841863c6829ad0}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x853c65e8f0e086f6, a1: 0xa00, a2: -3, a3: -91, memory: {0xa00: c3008b38087763c2}}
  cases:
  - name: bit 5 inverted
    run: 0x1041f049281e
  - name: bit 6 inverted
    run: 0x1041f049287e
  - name: bit 7 inverted
    run: 0x1041f04928be
  - name: bit 8 inverted
    run: 0x1041f049293e
  - name: bit 9 inverted
    run: 0x1041f0492a3e
  - name: bit 10 inverted
    run: 0x1041f0492c3e
  - name: bit 16 inverted
    run: 0x1041f048283e
  - name: bit 17 inverted
    run: 0x1041f04b283e
  - name: bit 18 inverted
    run: 0x1041f04d283e
  - name: bit 19 inverted
    run: 0x1041f041283e
  - name: bit 21 inverted
    run: 0x1041f069283e
  - name: bit 22 inverted
    run: 0x1041f009283e
  - name: bit 23 inverted
    run: 0x1041f0c9283e
  - name: bit 24 inverted
    run: 0x1041f149283e
  - name: bit 25 inverted
    run: 0x1041f249283e
  - name: bit 26 inverted
    run: 0x1041f449283e
  - name: bit 27 inverted
    run: 0x1041f849283e
