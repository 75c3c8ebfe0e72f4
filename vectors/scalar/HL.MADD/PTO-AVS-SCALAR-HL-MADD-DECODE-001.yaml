id: PTO-AVS-SCALAR-HL-MADD-DECODE-001
summary: "HL.MADD: encoding"
instruction: HL.MADD
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.madd a4, x2, s1, ->a6, sp
    given: {sp: -91, a4: 0xafb3da248545a04f, a6: -91, s1: 0x620d77de23ea807f, x2: 0xafbec65b85e8600d}
    run: hl.madd a4, x2, s1, ->a6, sp
    expect: {sp: 0x192c413ebe963935, a6: 0x9fb2472a57294482}
  - name: the fields of hl.madd u#1, a6, sp, ->a0, s8
    given: {sp: 0xbc667f3b76b33f31, a0: -91, a6: 0x9360115a03801f4f, s8: -91, u: [0x11ef1fe126fef7a]}
    run: hl.madd u#1, a6, sp, ->a0, s8
    expect: {a0: 0x9382c388e03debd7, s8: 0xff863ea504642000}
  - name: the fields of hl.madd s6, x2, x1, ->a3, a4
    given: {a3: -91, a4: -91, s6: 0x2c687a2279a636c8, x1: 0x92d03c0e2bec1ddd, x2: 0xbb9121e74eceb479}
    run: hl.madd s6, x2, x1, ->a3, a4
    expect: {a3: 0x2033f2cb8ef0a265, a4: 0xf42104237a6d71c2}
  - name: the fields of hl.madd ra, sp, x2, ->s1, s2
    given: {sp: 0xf120a16f9df8aa4e, ra: 0x7c110ddde53b4092, s1: -91, s2: -91, x2: 0xda865441ba158c44}
    run: hl.madd ra, sp, x2, ->s1, s2
    expect: {s1: 0xac06216502742cc0, s2: 0xf8cad08e8cfab78f}
  - name: the fields of hl.madd sp, a3, a7, ->u, discard24
    given: {sp: 0x57345f68bdba68c4, a3: 0x75fc177bf73d8169, a7: 0xd255d0c3fbfb4306}
    run: hl.madd sp, a3, a7, ->u, discard24
    expect: {u: [0x62d2bd00ceeeff6a]}
  - name: the fields of hl.madd t#2, t#1, s7, ->s8, a6
    given: {a6: -91, s7: 0xa8906594f8549712, s8: -91, t: [0x9e5028635e1111a9, 0xa4c88fe191fa50a0]}
    run: hl.madd t#2, t#1, s7, ->s8, a6
    expect: {a6: 0x22cea9348b223e41, s8: 0xa680254a108e70b2}
  - name: the fields of hl.madd a4, s0, ra, ->s6, x2
    given: {a4: 0xb7304b9829e46a0e, ra: 0x32eb5322767f940a, s0: 0xf7da45935ffebaaa, s6: -91, x2: -91}
    run: hl.madd a4, s0, ra, ->s6, x2
    expect: {s6: 0xd91a14a4a9202d56, x2: 0x25138ae1fe88953}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x273aedc678cff9ea, a1: 0x6298e5069d347a25, a2: 0x8e42cb457d7f0867, a3: -91, a4: -91}
  cases:
  - name: bit 4 inverted
    run: 0x203162c7301e
  - name: bit 5 inverted
    run: 0x203162c7302e
  - name: bit 6 inverted
    run: 0x203162c7304e
  - name: bit 7 inverted
    run: 0x203162c7308e
  - name: bit 8 inverted
    run: 0x203162c7310e
  - name: bit 9 inverted
    run: 0x203162c7320e
  - name: bit 10 inverted
    run: 0x203162c7340e
  - name: bit 16 inverted
    run: 0x203162c6300e
  - name: bit 17 inverted
    run: 0x203162c5300e
  - name: bit 18 inverted
    run: 0x203162c3300e
  - name: bit 19 inverted
    run: 0x203162cf300e
  - name: bit 20 inverted
    run: 0x203162d7300e
  - name: bit 21 inverted
    run: 0x203162e7300e
  - name: bit 29 inverted
    run: 0x203142c7300e
  - name: bit 30 inverted
    run: 0x203122c7300e
  - name: bit 41 inverted
    run: 0x223162c7300e
  - name: bit 42 inverted
    run: 0x243162c7300e
