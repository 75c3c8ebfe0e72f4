id: PTO-AVS-SCALAR-HL-SBP-DECODE-001
summary: The fixed bits and the fields of HL.SBP
instruction: HL.SBP
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {sp: 0xf7ffeacb559b1b0f, a3: 7, a4: 0x4aa, s7: 0xc3f2bf6f0d10f6a6, memory: {0x4b1: fb81}}
    run: hl.sbp sp, s7, [a4, a3]
    expect: {memory: {0x4b1: 0fa6}}
  - name: pattern 2
    given: {a6: -5, s5: 0xcf3af86ab5da7582, t: [0x1978810aa02a859c], u: [28, 29, 30, 0xa62], memory: {0xa67: 5729}}
    run: hl.sbp s5, t#1, [u#4, a6.neg]
    expect: {memory: {0xa67: 829c}}
  - name: pattern 3
    given: {a2: 0xffffffff00000a37, a3: 0xd99deb81a6ed2e23, s7: -15, x1: 0x64eaf775db09b53c, memory: {0xa28: 1b41}}
    run: hl.sbp x1, a3, [a2, s7.uw]
    expect: {memory: {0xa28: 3c23}}
  - name: pattern 4
    given: {sp: 0x595, s3: 0xb3bcd3875d4ce072, s8: 0x1bb030f70689b6b8, u: [28, 29, -14], memory: {0x587: bf19}}
    run: hl.sbp s8, s3, [sp, u#3]
    expect: {memory: {0x587: b872}}
  - name: pattern 5
    given: {a0: -14, a6: 0xdc0bfb5a16557139, s6: 0x9a6425fe81b2b1fe, t: [24, 0xffffffff00000629], memory: {0x61b: 4fe1}}
    run: hl.sbp a6, s6, [t#2, a0.uw]
    expect: {memory: {0x61b: 39fe}}
  - name: pattern 6
    given: {a2: 0x4ebcc6f5ecb10cb5, ra: 0xa01, s2: 7, s3: 0xfece2f182d46c83f, memory: {0xa08: 7dc1}}
    run: hl.sbp s3, a2, [ra, s2.sw]
    expect: {memory: {0xa08: 3fb5}}
  - name: pattern 7
    given: {s0: 0xc5497621003fd03, s3: 0xf5f480b72b363d33, s5: 0x967, s6: 2, memory: {0x969: 955f}}
    run: hl.sbp s3, s0, [s5, s6.sw]
    expect: {memory: {0x969: 3303}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x72e8dfff45a2d8a2, a1: 0x25dabfca8a563c36, a2: 0x721, a3: -15, memory: {0x712: c167}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4
    run: 0x1052004900ce
  - name: bit 5
    run: 0x1052004900fe
  - name: bit 11
    run: 0x1052004908de
  - name: bit 12
    run: 0x1052004910de
  - name: bit 13
    run: 0x1052004920de
  - name: bit 14
    run: 0x1052004940de
  - name: bit 15
    run: 0x1052004980de
  - name: bit 16
    run: 0x1052004800de
  - name: bit 17
    run: 0x1052004b00de
  - name: bit 19
    run: 0x1052004100de
  - name: bit 22
    run: 0x1052000900de
  - name: bit 23
    run: 0x105200c900de
  - name: bit 24
    run: 0x1052014900de
  - name: bit 25
    run: 0x1052024900de
  - name: bit 26
    run: 0x1052044900de
  - name: bit 27
    run: 0x1052084900de
  - name: bit 30
    run: 0x1052404900de
