id: PTO-AVS-SCALAR-SUBW-DECODE-001
summary: "SUBW: encoding"
instruction: SUBW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of subw u#4, a0.neg<<1, ->a1
    given: {a0: 0x37c648c596dce8b7, a1: -91, u: [28, 29, 30, 0x5664d586f7c2ad01]}
    run: subw u#4, a0.neg<<1, ->a1
    expect: {a1: 0x257c7e6f}
  - name: the fields of subw a4, s5.sw<<8, ->s1
    given: {a4: 0xcc52d668af9c0ae2, s1: -91, s5: 0x9636d95ea530b46}
    run: subw a4, s5.sw<<8, ->s1
    expect: {s1: 0x5c90c4e2}
  - name: the fields of subw u#1, a7, ->x0
    given: {a7: 0xea1faf90e22c7c03, x0: -91, u: [0x98cf567002fa803b]}
    run: subw u#1, a7, ->x0
    expect: {x0: 0x20ce0438}
  - name: the fields of subw sp, x0.uw<<26, ->x2
    given: {sp: 0xad4110e3f2a6ed0f, x0: 0x7c83bb1a4898fb05, x2: -91}
    run: subw sp, x0.uw<<26, ->x2
    expect: {x2: 0xffffffffdea6ed0f}
  - name: the fields of subw ra, a7.sw<<31, ->discard25
    given: {a7: 0x18bcf2dae70860d1, ra: 0x4ed6d59e947ab574}
    run: subw ra, a7.sw<<31, ->discard25
    expect: {}
  - name: the fields of subw s5, a5.sw<<6, ->a1
    given: {a1: -91, a5: 0x3fd9a54ad5d463be, s5: 0xc423c4d0374323ff}
    run: subw s5, a5.sw<<6, ->a1
    expect: {a1: 0xffffffffc22a347f}
  - name: the fields of subw sp, u#3<<21, ->a6
    given: {sp: 0x447a546e28dc8443, a6: -91, u: [28, 29, 0x66248db692fadd98]}
    run: subw sp, u#3<<21, ->a6
    expect: {a6: 0x75dc8443}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xebeacca6bb792670, a1: 0x8f833ff60d65893c, a2: -91}
  cases:
  - name: bit 1 inverted
    run: 0xf2311227
  - name: bit 3 inverted
    run: 0xf231122d
  - name: bit 6 inverted
    run: 0xf2311265
  - name: bit 14 inverted
    run: 0xf2315225
