id: PTO-AVS-SCALAR-HL-SH-PCR-DECODE-001
summary: "HL.SH.PCR: encoding"
instruction: HL.SH.PCR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.sh.pcr ra, [0xc5a1cf0]
    given: {tpc: 0xffffffffce979120, ra: 0xabeb9d04ef1a6412, memory: {0x4e0: adf0}}
    run: hl.sh.pcr ra, [0xc5a1cf0]
    expect: {memory: {0x4e0: 1264}}
  - name: the fields of hl.sh.pcr s2, [-0x9d7bf62]
    given: {tpc: 0x275f0538, s2: 0xbad5c81edfb661fa, memory: {0x7b0: 4fed}}
    run: hl.sh.pcr s2, [-0x9d7bf62]
    expect: {memory: {0x7b0: fa61}}
  - name: the fields of hl.sh.pcr sp, [-0x5f854cc]
    given: {tpc: 0x17e15b38, sp: 0x7f1c476f6a21dc91, memory: {0x808: 35f5}}
    run: hl.sh.pcr sp, [-0x5f854cc]
    expect: {memory: {0x808: 91dc}}
  - name: the fields of hl.sh.pcr x0, [0x1547985]
    given: {tpc: 0xfffffffffaae2334, x0: 0xf229bcb168ad989a, memory: {0x948: 97f0}}
    run: hl.sh.pcr x0, [0x1547985]
    expect: {memory: {0x948: 9a98}}
  - name: the fields of hl.sh.pcr x0, [-0xe437998]
    given: {tpc: 0x390deab4, x0: 0xb0d2d51095ae2856, memory: {0x454: 7d87}}
    run: hl.sh.pcr x0, [-0xe437998]
    expect: {memory: {0x454: 5628}}
  - name: the fields of hl.sh.pcr t#4, [0xa35343]
    given: {tpc: 0xfffffffffd72bc48, t: [24, 25, 26, 0x42e803897198ea38], memory: {0x954: b71a}}
    run: hl.sh.pcr t#4, [0xa35343]
    expect: {memory: {0x954: 38ea}}
  - name: the fields of hl.sh.pcr a0, [0xfc1a40b]
    given: {tpc: 0xffffffffc0f97880, a0: 0xf9863c3144725088, memory: {0x8ac: ab52}}
    run: hl.sh.pcr a0, [0xfc1a40b]
    expect: {memory: {0x8ac: 8850}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x6874922aa61157c7, memory: {0xa2c: d7d8}}
  cases:
  - name: bit 16 inverted
    run: 0x24b11068000e
  - name: bit 17 inverted
    run: 0x24b1106b000e
  - name: bit 18 inverted
    run: 0x24b1106d000e
  - name: bit 19 inverted
    run: 0x24b11061000e
  - name: bit 20 inverted
    run: 0x24b11079000e
  - name: bit 21 inverted
    run: 0x24b11049000e
  - name: bit 30 inverted
    run: 0x24b15069000e
