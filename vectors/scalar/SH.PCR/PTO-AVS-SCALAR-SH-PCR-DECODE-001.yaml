id: PTO-AVS-SCALAR-SH-PCR-DECODE-001
summary: "SH.PCR: encoding"
instruction: SH.PCR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of sh.pcr s5, [0x498a]
    given: {tpc: 0xfffffffffffede94, s5: 0xfa862426b4a783f, memory: {0x4bc: d37d}}
    run: sh.pcr s5, [0x498a]
    expect: {memory: {0x4bc: 3f78}}
  - name: the fields of sh.pcr t#2, [-0xe8fb]
    given: {tpc: 0x3aaec, t: [24, 0x99291af9ec682de9], memory: {0x700: 3703}}
    run: sh.pcr t#2, [-0xe8fb]
    expect: {memory: {0x700: e92d}}
  - name: the fields of sh.pcr a0, [0x126c]
    given: {tpc: 0xffffffffffffbb10, a0: 0x7c0dd24f42b2fe75, memory: {0x4c0: f151}}
    run: sh.pcr a0, [0x126c]
    expect: {memory: {0x4c0: 75fe}}
  - name: the fields of sh.pcr x3, [0x8a93]
    given: {tpc: 0xfffffffffffddc10, x3: 0x382fa334821807c2, memory: {0x65c: 874f}}
    run: sh.pcr x3, [0x8a93]
    expect: {memory: {0x65c: c207}}
  - name: the fields of sh.pcr s1, [-0xf9e]
    given: {tpc: 0x4970, s1: 0xe9ded64589a9b01d, memory: {0xaf8: c14d}}
    run: sh.pcr s1, [-0xf9e]
    expect: {memory: {0xaf8: 1db0}}
  - name: the fields of sh.pcr a4, [-0x9b2f]
    given: {tpc: 0x276a8, a4: 0x6501f51f89852eb9, memory: {0x9ec: d909}}
    run: sh.pcr a4, [-0x9b2f]
    expect: {memory: {0x9ec: b92e}}
  - name: the fields of sh.pcr a7, [0xad3c]
    given: {tpc: 0xfffffffffffd52c8, a7: 0x33bed97923dcd39, memory: {0x7b8: a3b3}}
    run: sh.pcr a7, [0xad3c]
    expect: {memory: {0x7b8: 39cd}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x8f155e43fbd598b1, memory: {0xa74: dbf0}}
  cases:
  - name: bit 1 inverted
    run: 0x25d1106b
  - name: bit 2 inverted
    run: 0x25d1106d
  - name: bit 3 inverted
    run: 0x25d11061
  - name: bit 4 inverted
    run: 0x25d11079
  - name: bit 14 inverted
    run: 0x25d15069
