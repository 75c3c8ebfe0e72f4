id: PTO-AVS-SCALAR-HL-LWUP-DECODE-001
summary: "HL.LWUP: encoding"
instruction: HL.LWUP
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lwup [a4, a6.neg<<7], ->x0, s6
    given: {a4: 0x8e4, a6: 3, s6: -91, x0: -91, memory: {0x764: c70591bdfd419ece}}
    run: hl.lwup [a4, a6.neg<<7], ->x0, s6
    expect: {s6: 0xce9e41fd, x0: 0xbd9105c7}
  - name: the fields of hl.lwup [a6, x0.sw<<1], ->ra, u
    given: {a6: 0x752, ra: -91, x0: 5, memory: {0x75c: d936c19e3d6eaa79}}
    run: hl.lwup [a6, x0.sw<<1], ->ra, u
    expect: {ra: 0x9ec136d9, u: [0x79aa6e3d]}
  - name: the fields of hl.lwup [s0, s8.uw<<20], ->sp, s6
    given: {sp: -91, s0: 0xfff0000000f00a58, s6: -91, s8: -15, memory: {0xa58: c1d571f16da2bf39}}
    run: hl.lwup [s0, s8.uw<<20], ->sp, s6
    expect: {sp: 0xf171d5c1, s6: 0x39bfa26d}
  - name: the fields of hl.lwup [s5, s3<<8], ->t, sp
    given: {sp: -91, s3: -4, s5: 0xe68, memory: {0xa68: b956b06c359992f8}}
    run: hl.lwup [s5, s3<<8], ->t, sp
    expect: {sp: 0xf8929935, t: [0x6cb056b9]}
  - name: the fields of hl.lwup [a5, x2.sw<<24], ->s5, s1
    given: {a5: 0x90006bc, s1: -91, s5: -91, x2: -9, memory: {0x6bc: 7f58969d3f7d9c4f}}
    run: hl.lwup [a5, x2.sw<<24], ->s5, s1
    expect: {s1: 0x4f9c7d3f, s5: 0x9d96587f}
  - name: the fields of hl.lwup [t#1, a7<<22], ->a6, a4
    given: {a4: -91, a6: -91, a7: -4, t: [0x10009c4], memory: {0x9c4: cb3fc1256dcf430c}}
    run: hl.lwup [t#1, a7<<22], ->a6, a4
    expect: {a4: 0xc43cf6d, a6: 0x25c13fcb}
  - name: the fields of hl.lwup [x1, sp.uw<<11], ->a5, ra
    given: {sp: -7, a5: -91, ra: -91, x1: 0xfffff80000004234, memory: {0xa34: 914a650a6b98b992}}
    run: hl.lwup [x1, sp.uw<<11], ->a5, ra
    expect: {a5: 0xa654a91, ra: 0x92b9986b}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x986, a1: 2, a2: -91, a3: -91, memory: {0x988: db76ca0ccf345bf3}}
  cases:
  - name: bit 4 inverted
    run: 0x00316209280e
  - name: bit 6 inverted
    run: 0x00316209285e
  - name: bit 7 inverted
    run: 0x00316209289e
  - name: bit 8 inverted
    run: 0x00316209291e
  - name: bit 9 inverted
    run: 0x003162092a1e
  - name: bit 10 inverted
    run: 0x003162092c1e
  - name: bit 16 inverted
    run: 0x00316208281e
  - name: bit 17 inverted
    run: 0x0031620b281e
  - name: bit 19 inverted
    run: 0x00316201281e
  - name: bit 22 inverted
    run: 0x00316249281e
