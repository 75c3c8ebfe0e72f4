id: PTO-AVS-SCALAR-HL-SDP-U-DECODE-001
summary: "HL.SDP.U: encoding"
instruction: HL.SDP.U
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.sdp.u ra, a2, [t#3, x0]
    given: {a2: 0xd9d3e08f94691d3c, ra: 0x364b86bb2f17e16, x0: 13, t: [24, 25, 0x5f3], memory: {0x600: 65147d788415cc43 5b62d5fec70d4e47}}
    run: hl.sdp.u ra, a2, [t#3, x0]
    expect: {memory: {0x600: 167ef1b26bb86403 3c1d69948fe0d3d9}}
  - name: the fields of hl.sdp.u a5, sp, [s5, a1.sw]
    given: {sp: 0xd9a7e74034afdf13, a1: -5, a5: 0xcdbed5823add0a9b, s5: 0x815, memory: {0x810: f1b6e8835548a28e f731000ef189c8ac}}
    run: hl.sdp.u a5, sp, [s5, a1.sw]
    expect: {memory: {0x810: 9b0add3a82d5becd 13dfaf3440e7a7d9}}
  - name: the fields of hl.sdp.u s5, u#4, [a6, a7]
    given: {a6: 0x6a4, a7: -4, s5: 0xafcd2fadd4764b10, u: [28, 29, 30, 0xf60f098dff141d67], memory: {0x6a0: 75dc7c485824ee08 232d6a8a6831cc1d}}
    run: hl.sdp.u s5, u#4, [a6, a7]
    expect: {memory: {0x6a0: 104b76d4ad2fcdaf 671d14ff8d090ff6}}
  - name: the fields of hl.sdp.u s0, s7, [a5, t#2]
    given: {a5: 0x49e, s0: 0x9b50e0ab55a78d32, s7: 0xe75bd26dc67ed4c8, t: [24, -6], memory: {0x498: 792e80fd7341b6d4 8bc804947290e14b}}
    run: hl.sdp.u s0, s7, [a5, t#2]
    expect: {memory: {0x498: 328da755abe0509b c8d47ec66dd25be7}}
  - name: the fields of hl.sdp.u s2, t#1, [a7, a2.neg]
    given: {a2: -10, a7: 0x56e, s2: 0x1510548dd80222ff, t: [0x9f0374e67f9ad2bf], memory: {0x578: 9f4894cf95f9521e 0d6ca1b94c243796}}
    run: hl.sdp.u s2, t#1, [a7, a2.neg]
    expect: {memory: {0x578: ff2202d88d541015 bfd29a7fe674039f}}
  - name: the fields of hl.sdp.u x0, s0, [x1, s7.uw]
    given: {s0: 0x78df7d79353f5a28, s7: -14, x0: 0x4d81e3fe19fc166e, x1: 0xffffffff00000776, memory: {0x768: 1d274d552e3da4a3 a3bbe09670c43234}}
    run: hl.sdp.u x0, s0, [x1, s7.uw]
    expect: {memory: {0x768: 6e16fc19fee3814d 285a3f35797ddf78}}
  - name: the fields of hl.sdp.u s5, a2, [a4, s3.neg]
    given: {a2: 0x6418cf5d813ef2c7, a4: 0x81c, s3: 12, s5: 0x3716f3f2425dce59, memory: {0x810: b53207707afcf41d efde54d76aa4b3a8}}
    run: hl.sdp.u s5, a2, [a4, s3.neg]
    expect: {memory: {0x810: 59ce5d42f2f31637 c7f23e815dcf1864}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x667945d71e17f3bf, a1: 0x46caefa0f654d1c0, a2: 0x628, a3: 8, memory: {0x630: ef1e7a0c1bb0e3d2 6f7f80ad0e0c643a}}
  cases:
  - name: bit 4 inverted
    run: 0x1052704900ce
  - name: bit 5 inverted
    run: 0x1052704900fe
  - name: bit 11 inverted
    run: 0x1052704908de
  - name: bit 12 inverted
    run: 0x1052704910de
  - name: bit 13 inverted
    run: 0x1052704920de
  - name: bit 14 inverted
    run: 0x1052704940de
  - name: bit 15 inverted
    run: 0x1052704980de
  - name: bit 16 inverted
    run: 0x1052704800de
  - name: bit 17 inverted
    run: 0x1052704b00de
  - name: bit 18 inverted
    run: 0x1052704d00de
  - name: bit 19 inverted
    run: 0x1052704100de
  - name: bit 21 inverted
    run: 0x1052706900de
  - name: bit 22 inverted
    run: 0x1052700900de
  - name: bit 23 inverted
    run: 0x105270c900de
  - name: bit 24 inverted
    run: 0x1052714900de
  - name: bit 25 inverted
    run: 0x1052724900de
  - name: bit 26 inverted
    run: 0x1052744900de
  - name: bit 27 inverted
    run: 0x1052784900de
