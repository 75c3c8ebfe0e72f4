id: PTO-AVS-SCALAR-HL-SDIP-DECODE-001
summary: The fixed bits and the fields of HL.SDIP
instruction: HL.SDIP
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {sp: 0x45e3f063adb4b8d1, a4: 0xa46a4582f868d620, ra: 0x1b878, memory: {0xa58: 23896298b6a5647f ff2ec2a5af4a9083}}
    run: hl.sdip sp, a4, [ra, -0x35c4]
    expect: {memory: {0xa58: d1b8b4ad63f0e345 20d668f882456aa4}}
  - name: pattern 2
    given: {s5: 0x6b170, x0: 0xf48087f5e62e92f8, u: [28, 29, 0x32f619db8df6b85c], memory: {0x870: 8fa061af9efcd804 53ead92971ee7bff}}
    run: hl.sdip u#3, x0, [s5, -0xd520]
    expect: {memory: {0x870: 5cb8f68ddb19f632 f8922ee6f58780f4}}
  - name: pattern 3
    given: {sp: 0x777631330ed5d29b, s0: 0xfffffffffffea7e8, t: [0x348f80d8b0f63027], memory: {0x880: 9fb62036f7074977 27cd25a0ecbcdc94}}
    run: hl.sdip t#1, sp, [s0, 0x2c13]
    expect: {memory: {0x880: 2730f6b0d8808f34 9bd2d50e33317677}}
  - name: pattern 4
    given: {a3: 0x409d307dc1916283, s1: 0x4df00, t: [0x2c86dcadaa075e2b], memory: {0x928: 352fcf7a7b860cc7 8b8dc64e620d3d60}}
    run: hl.sdip a3, t#1, [s1, -0x9abb]
    expect: {memory: {0x928: 836291c17d309d40 2b5e07aaaddc862c}}
  - name: pattern 5
    given: {s7: 0xf416f08d2d5188f, s8: 0xd45103ed9ba7ac53, x0: 0xffffffffffff4d70, memory: {0x5e0: a11d0913460ebac8 c79183d25673521e}}
    run: hl.sdip s7, s8, [x0, 0x170e]
    expect: {memory: {0x5e0: 8f18d5d2086f410f 53aca79bed0351d4}}
  - name: pattern 6
    given: {a6: 0x88501111eaaa824a, s2: 0xd896f636240d3dec, s8: 0xfffffffffff978d8, memory: {0x718: efc3935b93eaf28a dd74c97a0f2dba41}}
    run: hl.sdip a6, s2, [s8, 0xd1c8]
    expect: {memory: {0x718: 4a82aaea11115088 ec3d0d2436f696d8}}
  - name: pattern 7
    given: {a3: 0xfffffffffffb81e0, a5: 0x2af4b3eea6f75e08, ra: 0xcc2e8e13086338b5, memory: {0x778: 7b98281276a92348 a5471bfe1c98c63c}}
    run: hl.sdip a5, ra, [a3, 0x90b3]
    expect: {memory: {0x778: 085ef7a6eeb3f42a b5386308138e2ecc}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xc6068ad5f21701e1, a1: 0x243936d7df3542d3, a2: 0x4e0, memory: {0x4f8: 93b76447fa52dccd 9fc8f86584ffb37e}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x0641305800de
  - name: bit 17
    run: 0x0641305b00de
  - name: bit 18
    run: 0x0641305d00de
  - name: bit 19
    run: 0x0641305100de
  - name: bit 21
    run: 0x0641307900de
