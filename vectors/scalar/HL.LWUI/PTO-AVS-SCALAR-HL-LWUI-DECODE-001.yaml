id: PTO-AVS-SCALAR-HL-LWUI-DECODE-001
summary: "HL.LWUI: encoding"
instruction: HL.LWUI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lwui [s5, 0x48569], ->u
    given: {s5: 0xffffffffffedf240, memory: {0x7e4: b54babd6}}
    run: hl.lwui [s5, 0x48569], ->u
    expect: {u: [0xd6ab4bb5]}
  - name: the fields of hl.lwui [a4, 0x171a10], ->s7
    given: {a4: 0xffffffffffa39cf4, s7: -91, memory: {0x534: 6d8c64fe}}
    run: hl.lwui [a4, 0x171a10], ->s7
    expect: {s7: 0xfe648c6d}
  - name: the fields of hl.lwui [a5, 0x9c10f], ->s6
    given: {a5: 0xffffffffffd90658, s6: -91, memory: {0xa94: 1f62b001}}
    run: hl.lwui [a5, 0x9c10f], ->s6
    expect: {s6: 0x1b0621f}
  - name: the fields of hl.lwui [a6, -0x16272e], ->s3
    given: {a6: 0x58a190, s3: -91, memory: {0x4d8: 77ffc5d1}}
    run: hl.lwui [a6, -0x16272e], ->s3
    expect: {s3: 0xd1c5ff77}
  - name: the fields of hl.lwui [u#2, 0x222b3], ->a7
    given: {a7: -91, u: [28, 0xfffffffffff77ad4], memory: {0x5a0: 8ff8a071}}
    run: hl.lwui [u#2, 0x222b3], ->a7
    expect: {a7: 0x71a0f88f}
  - name: the fields of hl.lwui [t#2, -0x1d3f4], ->a2
    given: {a2: -91, t: [24, 0x758d8], memory: {0x908: 79801bfa}}
    run: hl.lwui [t#2, -0x1d3f4], ->a2
    expect: {a2: 0xfa1b8079}
  - name: the fields of hl.lwui [a0, -0xf881c], ->sp
    given: {sp: -91, a0: 0x3e278c, memory: {0x71c: 1f386c0c}}
    run: hl.lwui [a0, -0xf881c], ->sp
    expect: {sp: 0xc6c381f}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x714, a1: -91, memory: {0x6f8: cd95c202}}
  cases:
  - name: bit 16 inverted
    run: 0xff916198ffce
  - name: bit 17 inverted
    run: 0xff91619bffce
  - name: bit 19 inverted
    run: 0xff916191ffce
  - name: bit 20 inverted
    run: 0xff916189ffce
  - name: bit 28 inverted
    run: 0xff917199ffce
