id: PTO-AVS-SCALAR-HL-SBP-DECODE-001
summary: "HL.SBP: encoding"
instruction: HL.SBP
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.sbp ra, x0, [a6, a0.neg]
    given: {a0: 14, a6: 0x581, ra: 0x3e3dcd017d1cb48d, x0: 0x99dc26f560aabc55, memory: {0x573: 0f49}}
    run: hl.sbp ra, x0, [a6, a0.neg]
    expect: {memory: {0x573: 8d55}}
  - name: the fields of hl.sbp s4, t#4, [s2, s5]
    given: {s2: 0xa6a, s4: 0x13ca1ae37b64d25a, s5: -6, t: [24, 25, 26, 0xa81ff7c0541e4379], memory: {0xa64: 01e5}}
    run: hl.sbp s4, t#4, [s2, s5]
    expect: {memory: {0xa64: 5a79}}
  - name: the fields of hl.sbp t#1, s4, [s7, a2]
    given: {a2: -7, s4: 0xcd407efe3f1bddaa, s7: 0x6a0, t: [0x1b6d8091da95b0d9], memory: {0x699: 0fdf}}
    run: hl.sbp t#1, s4, [s7, a2]
    expect: {memory: {0x699: d9aa}}
  - name: the fields of hl.sbp s5, a2, [a3, s0.neg]
    given: {a2: 0xe9212fd948267e3c, a3: 0x7be, s0: -10, s5: 0x14a7b5ecbe799cd9, memory: {0x7c8: d1e9}}
    run: hl.sbp s5, a2, [a3, s0.neg]
    expect: {memory: {0x7c8: d93c}}
  - name: the fields of hl.sbp sp, a6, [ra, u#4]
    given: {sp: 0xbfbec38d805f5b5d, a6: 0x82b27b6ff51ce6ea, ra: 0x8f5, u: [28, 29, 30, -8], memory: {0x8ed: 1337}}
    run: hl.sbp sp, a6, [ra, u#4]
    expect: {memory: {0x8ed: 5dea}}
  - name: the fields of hl.sbp a2, s6, [x2, t#1.uw]
    given: {a2: 0x1ceba2cb32fbb4ec, s6: 0xa3478c927953e7fe, x2: 0xffffffff00000a54, t: [-4], memory: {0xa50: 738b}}
    run: hl.sbp a2, s6, [x2, t#1.uw]
    expect: {memory: {0xa50: ecfe}}
  - name: the fields of hl.sbp x3, a0, [s6, a3.sw]
    given: {a0: 0x4cc0788171fc9312, a3: -15, s6: 0xae0, x3: 0x812775def375cb9, memory: {0xad1: d75b}}
    run: hl.sbp x3, a0, [s6, a3.sw]
    expect: {memory: {0xad1: b912}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x7554a5c860daa9e6, a1: 0x80e58de02ab5d2cd, a2: 0x800, a3: -3, memory: {0x7fd: ffdb}}
  cases:
  - name: bit 4 inverted
    run: 0x1052004900ce
  - name: bit 5 inverted
    run: 0x1052004900fe
  - name: bit 11 inverted
    run: 0x1052004908de
  - name: bit 12 inverted
    run: 0x1052004910de
  - name: bit 13 inverted
    run: 0x1052004920de
  - name: bit 14 inverted
    run: 0x1052004940de
  - name: bit 15 inverted
    run: 0x1052004980de
  - name: bit 16 inverted
    run: 0x1052004800de
  - name: bit 17 inverted
    run: 0x1052004b00de
  - name: bit 19 inverted
    run: 0x1052004100de
  - name: bit 22 inverted
    run: 0x1052000900de
  - name: bit 23 inverted
    run: 0x105200c900de
  - name: bit 24 inverted
    run: 0x1052014900de
  - name: bit 25 inverted
    run: 0x1052024900de
  - name: bit 26 inverted
    run: 0x1052044900de
  - name: bit 27 inverted
    run: 0x1052084900de
  - name: bit 30 inverted
    run: 0x1052404900de
