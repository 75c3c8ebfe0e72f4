id: PTO-AVS-SCALAR-HL-LDIP-U-DECODE-001
summary: "HL.LDIP.U: encoding"
instruction: HL.LDIP.U
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.ldip.u [a1, 0x504b], ->t, s5
    given: {a1: 0xffffffffffffb7e5, s5: -91, memory: {0x830: bf414dcd13ddb8ff 7f70e51e4f1bcda6}}
    run: hl.ldip.u [a1, 0x504b], ->t, s5
    expect: {s5: 0xa6cd1b4f1ee5707f, t: [0xffb8dd13cd4d41bf]}
  - name: the fields of hl.ldip.u [x2, 0xbc10], ->s0, a3
    given: {a3: -91, s0: -91, x2: 0xffffffffffff4890, memory: {0x4a0: efe12d17102a9095 7955e64223b70541}}
    run: hl.ldip.u [x2, 0xbc10], ->s0, a3
    expect: {a3: 0x4105b72342e65579, s0: 0x95902a10172de1ef}
  - name: the fields of hl.ldip.u [a2, -0x6e0d], ->zero, s7
    given: {a2: 0x7755, s7: -91, memory: {0x948: b7916f167d8e870e 8d58741ae3253661}}
    run: hl.ldip.u [a2, -0x6e0d], ->zero, s7
    expect: {s7: 0x613625e31a74588d}
  - name: the fields of hl.ldip.u [a6, -0x3840], ->a4, s2
    given: {a4: -91, a6: 0x3d90, s2: -91, memory: {0x550: d9d149dcb8ff9f84 c9301bd421c61a78}}
    run: hl.ldip.u [a6, -0x3840], ->a4, s2
    expect: {a4: 0x849fffb8dc49d1d9, s2: 0x781ac621d41b30c9}
  - name: the fields of hl.ldip.u [a7, -0xd3c2], ->a6, ra
    given: {a6: -91, a7: 0xd992, ra: -91, memory: {0x5d0: 25ffbe3d7d3501c5 d5c85283aa1e2bc6}}
    run: hl.ldip.u [a7, -0xd3c2], ->a6, ra
    expect: {a6: 0xc501357d3dbeff25, ra: 0xc62b1eaa8352c8d5}
  - name: the fields of hl.ldip.u [t#2, 0x62a4], ->s6, s6
    given: {s6: -91, t: [24, 0xffffffffffffa4cc], memory: {0x770: af9cefafaf518a1c 61013e35b35f3192}}
    run: hl.ldip.u [t#2, 0x62a4], ->s6, s6
    expect: {s6: 0x92315fb3353e0161}
  - name: the fields of hl.ldip.u [x2, 0xb0d], ->x0, s3
    given: {s3: -91, x0: -91, x2: 0xfffffffffffffb9b, memory: {0x6a8: cfc4ac4a86e08253 0b703fb9e27c3301}}
    run: hl.ldip.u [x2, 0xb0d], ->x0, s3
    expect: {s3: 0x1337ce2b93f700b, x0: 0x5382e0864aacc4cf}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x6b2, a1: -91, a2: -91, memory: {0x6b0: 151357c81a80be7d 79ff7225ce9323b9}}
  cases:
  - name: bit 16 inverted
    run: 0xffe131a827de
  - name: bit 17 inverted
    run: 0xffe131ab27de
  - name: bit 18 inverted
    run: 0xffe131ad27de
  - name: bit 19 inverted
    run: 0xffe131a127de
  - name: bit 21 inverted
    run: 0xffe1318927de
