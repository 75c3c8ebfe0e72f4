id: PTO-AVS-SCALAR-HL-SHP-U-DECODE-001
summary: "HL.SHP.U: encoding"
instruction: HL.SHP.U
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.shp.u s5, u#4, [zero, s6.sw]
    given: {s5: 0xebc0eb57555d6606, s6: 14, u: [28, 29, 30, 0xe4b47aa7ba1c9547], memory: {0xe: f571235e}}
    run: hl.shp.u s5, u#4, [zero, s6.sw]
    expect: {memory: {0xe: 06664795}}
  - name: the fields of hl.shp.u a5, a3, [sp, a0.neg]
    given: {sp: 0x645, a0: -5, a3: 0x903089a3f7f22317, a5: 0x71f7dd96fa161798, memory: {0x64a: 5163eff4}}
    run: hl.shp.u a5, a3, [sp, a0.neg]
    expect: {memory: {0x64a: 98171723}}
  - name: the fields of hl.shp.u a5, s0, [x0, u#1]
    given: {a5: 0xb50df6f496fa685a, s0: 0x375f8c5fb312121b, x0: 0xaeb, u: [13], memory: {0xaf8: 27ec0b85}}
    run: hl.shp.u a5, s0, [x0, u#1]
    expect: {memory: {0xaf8: 5a681b12}}
  - name: the fields of hl.shp.u s7, x0, [u#4, a2.uw]
    given: {a2: -3, s7: 0xeb62e41678fc2bd, x0: 0x9cfd3f064867482e, u: [28, 29, 30, 0xffffffff00000447], memory: {0x444: ebbec3c3}}
    run: hl.shp.u s7, x0, [u#4, a2.uw]
    expect: {memory: {0x444: bdc22e48}}
  - name: the fields of hl.shp.u u#1, a0, [a1, a3]
    given: {a0: 0xca92cec5bff72a48, a1: 0x877, a3: -5, u: [0xb02265d7f2dcce1b], memory: {0x872: 05e7df2f}}
    run: hl.shp.u u#1, a0, [a1, a3]
    expect: {memory: {0x872: 1bce482a}}
  - name: the fields of hl.shp.u a6, s5, [s3, t#3.sw]
    given: {a6: 0x19d31546ceb8596, s3: 0x612, s5: 0xc1c28e168c53546d, t: [24, 25, 2], memory: {0x614: 7f041198}}
    run: hl.shp.u a6, s5, [s3, t#3.sw]
    expect: {memory: {0x614: 96856d54}}
  - name: the fields of hl.shp.u a7, a6, [t#1, s0.uw]
    given: {a6: 0x5c6b4532633bc6a1, a7: 0xcc4637824f02c314, s0: -9, t: [0xffffffff000009e5], memory: {0x9dc: 1be80d41}}
    run: hl.shp.u a7, a6, [t#1, s0.uw]
    expect: {memory: {0x9dc: 14c3a1c6}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xd621189046c0c1f0, a1: 0xd8ee94e2afae16eb, a2: 0x704, a3: -6, memory: {0x6fe: fd82838e}}
  cases:
  - name: bit 4 inverted
    run: 0x1052504900ce
  - name: bit 5 inverted
    run: 0x1052504900fe
  - name: bit 11 inverted
    run: 0x1052504908de
  - name: bit 12 inverted
    run: 0x1052504910de
  - name: bit 13 inverted
    run: 0x1052504920de
  - name: bit 14 inverted
    run: 0x1052504940de
  - name: bit 15 inverted
    run: 0x1052504980de
  - name: bit 16 inverted
    run: 0x1052504800de
  - name: bit 17 inverted
    run: 0x1052504b00de
  - name: bit 18 inverted
    run: 0x1052504d00de
  - name: bit 19 inverted
    run: 0x1052504100de
  - name: bit 21 inverted
    run: 0x1052506900de
  - name: bit 22 inverted
    run: 0x1052500900de
  - name: bit 23 inverted
    run: 0x105250c900de
  - name: bit 24 inverted
    run: 0x1052514900de
  - name: bit 25 inverted
    run: 0x1052524900de
  - name: bit 26 inverted
    run: 0x1052544900de
  - name: bit 27 inverted
    run: 0x1052584900de
  - name: bit 28 inverted
    run: 0x1052404900de
