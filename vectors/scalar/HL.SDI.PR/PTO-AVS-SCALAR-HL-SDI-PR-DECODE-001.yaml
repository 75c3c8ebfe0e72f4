id: PTO-AVS-SCALAR-HL-SDI-PR-DECODE-001
summary: "HL.SDI.PR: encoding"
instruction: HL.SDI.PR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.sdi.pr a0, [a6, -0x4a8c], ->x0
    given: {a0: 0xd4dc8093cfac7bd7, a6: 0x25e28, x0: -91, memory: {0x9c8: d3933ea5f3373187}}
    run: hl.sdi.pr a0, [a6, -0x4a8c], ->x0
    expect: {x0: 0x9c8, memory: {0x9c8: d77baccf9380dcd4}}
  - name: the fields of hl.sdi.pr t#2, [s1, -0x75d4], ->a7
    given: {a7: -91, s1: 0x3b560, t: [24, 0xde2df09ed86993fb], memory: {0x6c0: 81224c297d7e737e}}
    run: hl.sdi.pr t#2, [s1, -0x75d4], ->a7
    expect: {a7: 0x6c0, memory: {0x6c0: fb9369d89ef02dde}}
  - name: the fields of hl.sdi.pr s2, [s5, -0xb9be], ->s8
    given: {s2: 0xe80341a786d56b65, s5: 0x5d608, s8: -91, memory: {0x818: dbcce523c6a2ce0d}}
    run: hl.sdi.pr s2, [s5, -0xb9be], ->s8
    expect: {s8: 0x818, memory: {0x818: 656bd586a74103e8}}
  - name: the fields of hl.sdi.pr x2, [sp, 0xc791], ->ra
    given: {sp: 0xfffffffffff9c9c0, ra: -91, x2: 0xe373a3748a5c911c, memory: {0x648: 6ded45c73e0253d0}}
    run: hl.sdi.pr x2, [sp, 0xc791], ->ra
    expect: {ra: 0x648, memory: {0x648: 1c915c8a74a373e3}}
  - name: the fields of hl.sdi.pr s1, [u#4, 0x20d8], ->a2
    given: {a2: -91, s1: 0xb9b30e1246b00138, u: [28, 29, 30, 0xffffffffffff0188], memory: {0x848: 7bc774cf819d9efb}}
    run: hl.sdi.pr s1, [u#4, 0x20d8], ->a2
    expect: {a2: 0x848, memory: {0x848: 3801b046120eb3b9}}
  - name: the fields of hl.sdi.pr sp, [a4, 0x19a3], ->u
    given: {sp: 0x9adbe0f2cee072fd, a4: 0xffffffffffff3d20, memory: {0xa38: d3b8c04e8f1646e2}}
    run: hl.sdi.pr sp, [a4, 0x19a3], ->u
    expect: {u: [0xa38], memory: {0xa38: fd72e0cef2e0db9a}}
  - name: the fields of hl.sdi.pr s7, [s8, 0x780f], ->sp
    given: {sp: -91, s7: 0xb74471e740c40206, s8: 0xfffffffffffc4850, memory: {0x8c8: 37bb3c95de4081f9}}
    run: hl.sdi.pr s7, [s8, 0x780f], ->sp
    expect: {sp: 0x8c8, memory: {0x8c8: 0602c440e77144b7}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xa3ccf3a7a0587658, a1: 0x750, a2: -91, memory: {0x6f8: 69a4161b80360919}}
  cases:
  - name: bit 16 inverted
    run: 0xea313fd827ee
  - name: bit 17 inverted
    run: 0xea313fdb27ee
  - name: bit 18 inverted
    run: 0xea313fdd27ee
  - name: bit 19 inverted
    run: 0xea313fd127ee
  - name: bit 20 inverted
    run: 0xea313fc927ee
  - name: bit 21 inverted
    run: 0xea313ff927ee
