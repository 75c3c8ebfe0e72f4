id: PTO-AVS-SCALAR-HL-SWP-U-DECODE-001
summary: "HL.SWP.U: encoding"
instruction: HL.SWP.U
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.swp.u s4, sp, [s0, ra]
    given: {sp: 0x885a859993b38da8, ra: -11, s0: 0xa43, s4: 0x73288fed31abbd3d, memory: {0xa38: 3d8212cb6ff10faf}}
    run: hl.swp.u s4, sp, [s0, ra]
    expect: {memory: {0xa39: bdab31a88db393}}
  - name: the fields of hl.swp.u a6, a0, [s7, u#3.neg]
    given: {a0: 0x69cf71acb1369ef3, a6: 0xab975b84dac44912, s7: 0xa37, u: [28, 29, 15], memory: {0xa28: 0ff61dec210fa4a8}}
    run: hl.swp.u a6, a0, [s7, u#3.neg]
    expect: {memory: {0xa28: 1249c4daf39e36b1}}
  - name: the fields of hl.swp.u a0, s8, [t#1, s2]
    given: {a0: 0x6fe56999662669bd, s2: -14, s8: 0x5b1c777f1d6ee741, t: [0xa42], memory: {0xa34: 4366399955818460}}
    run: hl.swp.u a0, s8, [t#1, s2]
    expect: {memory: {0xa34: bd69266641e76e1d}}
  - name: the fields of hl.swp.u t#2, a3, [a2, x1.sw]
    given: {a2: 0x633, a3: 0xbe48458e88b40164, x1: 1, t: [24, 0x90fb2b8856c31c32], memory: {0x634: cf2174bc8fc44aa3}}
    run: hl.swp.u t#2, a3, [a2, x1.sw]
    expect: {memory: {0x634: 321cc3566401b488}}
  - name: the fields of hl.swp.u x2, a6, [a3, a0.uw]
    given: {a0: -1, a3: 0xffffffff00000721, a6: 0x76320e189306a4c7, x2: 0xb9ce1fde8bb0e9fe, memory: {0x720: 494f75d515c4a5ee}}
    run: hl.swp.u x2, a6, [a3, a0.uw]
    expect: {memory: {0x720: fee9b08bc7a40693}}
  - name: the fields of hl.swp.u sp, u#1, [u#2, sp.sw]
    given: {sp: -12, u: [0xaf25f5b89c9f6f21, 0x904], memory: {0x8f8: 2dad5d3a11397c0e}}
    run: hl.swp.u sp, u#1, [u#2, sp.sw]
    expect: {memory: {0x8f8: f4ffffff216f9f9c}}
  - name: the fields of hl.swp.u x0, u#3, [a0, s5.uw]
    given: {a0: 0xffffffff000006fe, s5: -6, x0: 0xf967832c8252c577, u: [28, 29, 0xb5ca27422abeb7f9], memory: {0x6f8: af4b1be805c1740a}}
    run: hl.swp.u x0, u#3, [a0, s5.uw]
    expect: {memory: {0x6f8: 77c55282f9b7be2a}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xdc4f71dab6d9fef0, a1: 0x4bd14a693fb53ff0, a2: 0x96b, a3: -15, memory: {0x95c: 09cb0b914b42dd77}}
  cases:
  - name: bit 4 inverted
    run: 0x1052604900ce
  - name: bit 5 inverted
    run: 0x1052604900fe
  - name: bit 11 inverted
    run: 0x1052604908de
  - name: bit 12 inverted
    run: 0x1052604910de
  - name: bit 13 inverted
    run: 0x1052604920de
  - name: bit 14 inverted
    run: 0x1052604940de
  - name: bit 15 inverted
    run: 0x1052604980de
  - name: bit 16 inverted
    run: 0x1052604800de
  - name: bit 17 inverted
    run: 0x1052604b00de
  - name: bit 18 inverted
    run: 0x1052604d00de
  - name: bit 19 inverted
    run: 0x1052604100de
  - name: bit 21 inverted
    run: 0x1052606900de
  - name: bit 22 inverted
    run: 0x1052600900de
  - name: bit 23 inverted
    run: 0x105260c900de
  - name: bit 24 inverted
    run: 0x1052614900de
  - name: bit 25 inverted
    run: 0x1052624900de
  - name: bit 26 inverted
    run: 0x1052644900de
  - name: bit 27 inverted
    run: 0x1052684900de
  - name: bit 29 inverted
    run: 0x1052404900de
