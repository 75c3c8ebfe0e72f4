id: PTO-AVS-SCALAR-HL-SW-PCR-DECODE-001
summary: "HL.SW.PCR: encoding"
instruction: HL.SW.PCR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.sw.pcr a3, [0x14c72b5]
    given: {tpc: 0xffffffffface3f68, a3: 0x6696e2ed79e0ee84, memory: {0xa3c: 8361c2fa}}
    run: hl.sw.pcr a3, [0x14c72b5]
    expect: {memory: {0xa3c: 84eee079}}
  - name: the fields of hl.sw.pcr s8, [-0xc7b75e6]
    given: {tpc: 0x31eddcc8, s8: 0x917aa3c340ce3a5, memory: {0x530: f925becc}}
    run: hl.sw.pcr s8, [-0xc7b75e6]
    expect: {memory: {0x530: a5e30c34}}
  - name: the fields of hl.sw.pcr t#2, [-0x9f44ae0]
    given: {tpc: 0x27d13548, t: [24, 0x59d03a162b662860], memory: {0x9c8: 6f55695c}}
    run: hl.sw.pcr t#2, [-0x9f44ae0]
    expect: {memory: {0x9c8: 6028662b}}
  - name: the fields of hl.sw.pcr a4, [0x671115c]
    given: {tpc: 0xffffffffe63bbf78, a4: 0xfc246b8a3ddc2047, memory: {0x4e8: 67baee2b}}
    run: hl.sw.pcr a4, [0x671115c]
    expect: {memory: {0x4e8: 4720dc3d}}
  - name: the fields of hl.sw.pcr s1, [-0x744fd7d]
    given: {tpc: 0x1d13faf0, s1: 0x660327a79b30c8a7, memory: {0x4fc: 753f35c0}}
    run: hl.sw.pcr s1, [-0x744fd7d]
    expect: {memory: {0x4fc: a7c8309b}}
  - name: the fields of hl.sw.pcr ra, [0xce4cc61]
    given: {tpc: 0xffffffffcc6cd620, ra: 0x8006f87261ba05f4, memory: {0x7a4: 37df8a22}}
    run: hl.sw.pcr ra, [0xce4cc61]
    expect: {memory: {0x7a4: f405ba61}}
  - name: the fields of hl.sw.pcr s5, [0x9126dce]
    given: {tpc: 0xffffffffdbb65240, s5: 0x683cba55b8bbc923, memory: {0x978: 3d268ec1}}
    run: hl.sw.pcr s5, [0x9126dce]
    expect: {memory: {0x978: 23c9bbb8}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x54a4594e91c47379, memory: {0x838: 1fd2763e}}
  cases:
  - name: bit 16 inverted
    run: 0x1ce12068000e
  - name: bit 17 inverted
    run: 0x1ce1206b000e
  - name: bit 18 inverted
    run: 0x1ce1206d000e
  - name: bit 19 inverted
    run: 0x1ce12061000e
  - name: bit 20 inverted
    run: 0x1ce12079000e
  - name: bit 21 inverted
    run: 0x1ce12049000e
  - name: bit 30 inverted
    run: 0x1ce16069000e
