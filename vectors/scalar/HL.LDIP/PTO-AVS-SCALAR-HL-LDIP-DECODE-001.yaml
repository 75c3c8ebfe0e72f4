id: PTO-AVS-SCALAR-HL-LDIP-DECODE-001
summary: "HL.LDIP: encoding"
instruction: HL.LDIP
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.ldip [s0, -0x3cbe], ->a0, x3
    given: {a0: -91, s0: 0x1ee98, x3: -91, memory: {0x8a8: 459ecc878841a60f 29ce924e7c733edb}}
    run: hl.ldip [s0, -0x3cbe], ->a0, x3
    expect: {a0: 0xfa6418887cc9e45, x3: 0xdb3e737c4e92ce29}
  - name: the fields of hl.ldip [s6, -0xeb2f], ->x1, x0
    given: {s6: 0x76000, x0: -91, x1: -91, memory: {0x688: 3fe90b71bf540476 db964b447a2ee5a4}}
    run: hl.ldip [s6, -0xeb2f], ->x1, x0
    expect: {x0: 0xa4e52e7a444b96db, x1: 0x760454bf710be93f}
  - name: the fields of hl.ldip [a5, 0xb68e], ->s5, a6
    given: {a5: 0xfffffffffffa51c8, a6: -91, s5: -91, memory: {0x638: 4d127fbdbf60adeb c56d664b97a3440a}}
    run: hl.ldip [a5, 0xb68e], ->s5, a6
    expect: {a6: 0xa44a3974b666dc5, s5: 0xebad60bfbd7f124d}
  - name: the fields of hl.ldip [u#3, -0xd7d8], ->x0, a1
    given: {a1: -91, x0: -91, u: [28, 29, 0x6c438], memory: {0x578: f5d9cfba402ac01b b519438dc3a811b5}}
    run: hl.ldip [u#3, -0xd7d8], ->x0, a1
    expect: {a1: 0xb511a8c38d4319b5, x0: 0x1bc02a40bacfd9f5}
  - name: the fields of hl.ldip [a2, 0x4893], ->s3, s2
    given: {a2: 0xfffffffffffdc598, s2: -91, s3: -91, memory: {0xa30: 0f32832859d42010 6100b889b777d724}}
    run: hl.ldip [a2, 0x4893], ->s3, s2
    expect: {s2: 0x24d777b789b80061, s3: 0x1020d4592883320f}
  - name: the fields of hl.ldip [s5, 0x1b7c], ->s0, a0
    given: {a0: -91, s0: -91, s5: 0xffffffffffff2db0, memory: {0x990: 09d13fe450c95962 a7715752fc616907}}
    run: hl.ldip [s5, 0x1b7c], ->s0, a0
    expect: {a0: 0x76961fc525771a7, s0: 0x6259c950e43fd109}
  - name: the fields of hl.ldip [a6, 0xe525], ->a7, discard24
    given: {a6: 0xfffffffffff8e098, a7: -91, memory: {0x9c0: 4d412e692365e39b 310e18667e2b2793}}
    run: hl.ldip [a6, 0xe525], ->a7, discard24
    expect: {a7: 0x9be36523692e414d}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x4d0, a1: -91, a2: -91, memory: {0x548: 9b6fce6a7327389a fd64eaad680ce305}}
  cases:
  - name: bit 16 inverted
    run: 0x00f13198201e
  - name: bit 17 inverted
    run: 0x00f1319b201e
  - name: bit 19 inverted
    run: 0x00f13191201e
  - name: bit 30 inverted
    run: 0x00f17199201e
