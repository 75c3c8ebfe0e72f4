id: PTO-AVS-SCALAR-SW-PCR-DECODE-001
summary: "SW.PCR: encoding"
instruction: SW.PCR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of sw.pcr u#1, [-0xe5ee]
    given: {tpc: 0x39eb0, u: [0x534e9dd7aa663c2d], memory: {0x6f8: 93d2c9c9}}
    run: sw.pcr u#1, [-0xe5ee]
    expect: {memory: {0x6f8: 2d3c66aa}}
  - name: the fields of sw.pcr a6, [0xdc8c]
    given: {tpc: 0xfffffffffffc93c4, a6: 0x155354bc6383d5e9, memory: {0x5f4: 4f68e462}}
    run: sw.pcr a6, [0xdc8c]
    expect: {memory: {0x5f4: e9d58363}}
  - name: the fields of sw.pcr a2, [0x6279]
    given: {tpc: 0xfffffffffffe7f04, a2: 0x7fcd08ad9a99cf9c, memory: {0x8e8: 63bed3a3}}
    run: sw.pcr a2, [0x6279]
    expect: {memory: {0x8e8: 9ccf999a}}
  - name: the fields of sw.pcr a1, [-0x5ec2]
    given: {tpc: 0x1848c, a1: 0x35d852972abc585e, memory: {0x984: e1c6f71d}}
    run: sw.pcr a1, [-0x5ec2]
    expect: {memory: {0x984: 5e58bc2a}}
  - name: the fields of sw.pcr a4, [0x91c2]
    given: {tpc: 0xfffffffffffdbe84, a4: 0x9e79e090773a48d3, memory: {0x58c: e10ddd67}}
    run: sw.pcr a4, [0x91c2]
    expect: {memory: {0x58c: d3483a77}}
  - name: the fields of sw.pcr t#4, [0x4e1]
    given: {tpc: 0xfffffffffffff594, t: [24, 25, 26, 0xf3604b9300a778c6], memory: {0x918: a756af3b}}
    run: sw.pcr t#4, [0x4e1]
    expect: {memory: {0x918: c678a700}}
  - name: the fields of sw.pcr s6, [-0x90fb]
    given: {tpc: 0x24e8c, s6: 0x27bce119c2f7ecf8, memory: {0xaa0: 51a82574}}
    run: sw.pcr s6, [-0x90fb]
    expect: {memory: {0xaa0: f8ecf7c2}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x80d9d4724f963bcd, memory: {0x4e4: 093ec68f}}
  cases:
  - name: bit 1 inverted
    run: 0x0f91206b
  - name: bit 2 inverted
    run: 0x0f91206d
  - name: bit 3 inverted
    run: 0x0f912061
  - name: bit 4 inverted
    run: 0x0f912079
  - name: bit 14 inverted
    run: 0x0f916069
