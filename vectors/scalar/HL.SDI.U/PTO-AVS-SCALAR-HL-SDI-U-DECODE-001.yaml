id: PTO-AVS-SCALAR-HL-SDI-U-DECODE-001
summary: The fixed bits and the fields of HL.SDI.U
instruction: HL.SDI.U
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {x1: 0xdc1bb4096cf15618, x2: 0xfffffffffff9bd40, memory: {0x7c8: 3d466404046810b2}}
    run: hl.sdi.u x1, [x2, 0x64a88]
    expect: {memory: {0x7c8: 1856f16c09b41bdc}}
  - name: pattern 2
    given: {a5: 0x737b0732646adbbe, a7: 0xfffffffffff1b57a, memory: {0x9d0: b118b66776085ebd}}
    run: hl.sdi.u a5, [a7, 0xe5456]
    expect: {memory: {0x9d0: bedb6a6432077b73}}
  - name: pattern 3
    given: {ra: 0x77d577c53c72706c, s3: 0xffffffffffecdd44, memory: {0x468: c3857d59a5d22774}}
    run: hl.sdi.u ra, [s3, 0x132724]
    expect: {memory: {0x468: 6c70723cc577d577}}
  - name: pattern 4
    given: {sp: 0x5ab2193c16107215, s6: 0x17e1f5, memory: {0x998: 79a4f35a3a372222}}
    run: hl.sdi.u sp, [s6, -0x17d85d]
    expect: {memory: {0x998: 157210163c19b25a}}
  - name: pattern 5
    given: {a6: 0x25828, s5: 0x8c9b269990ae450f, memory: {0x8c0: 3395b97bc7116f75}}
    run: hl.sdi.u s5, [a6, -0x24f68]
    expect: {memory: {0x8c0: 0f45ae9099269b8c}}
  - name: pattern 6
    given: {ra: 0xe46cf766887cf783, s7: 0xfffffffffffe3c8d, memory: {0x5e8: 435d817ef05cbe09}}
    run: hl.sdi.u ra, [s7, 0x1c95b]
    expect: {memory: {0x5e8: 83f77c8866f76ce4}}
  - name: pattern 7
    given: {a3: 0xf6e63, u: [0x17a3b013b271433c], memory: {0x6c8: 2daf7d3e9b57d189}}
    run: hl.sdi.u u#1, [a3, -0xf679b]
    expect: {memory: {0x6c8: 3c4371b213b0a317}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x1297861c77c71256, a1: 0x5aa, memory: {0x5a8: 67450375d26e37b6}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0xfc317fd8ffce
  - name: bit 17
    run: 0xfc317fdbffce
  - name: bit 18
    run: 0xfc317fddffce
  - name: bit 19
    run: 0xfc317fd1ffce
  - name: bit 20
    run: 0xfc317fc9ffce
  - name: bit 21
    run: 0xfc317ff9ffce
  - name: bit 22
    run: 0xfc317f99ffce
