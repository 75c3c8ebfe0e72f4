id: PTO-AVS-SCALAR-SW-DECODE-001
summary: "SW: encoding"
instruction: SW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of sw s2, [x0, s7.neg<<2]
    given: {s2: 0xa4479b5961b58eb1, s7: 2, x0: 0x5a8, memory: {0x5a0: 65fff425}}
    run: sw s2, [x0, s7.neg<<2]
    expect: {memory: {0x5a0: b18eb561}}
  - name: the fields of sw a4, [s4, x2<<2]
    given: {a4: 0xf0bfaaefb3bb4ea6, s4: 0x5e0, x2: -14, memory: {0x5a8: a7ff2ad8}}
    run: sw a4, [s4, x2<<2]
    expect: {memory: {0x5a8: a64ebbb3}}
  - name: the fields of sw a1, [s6, s4.uw<<2]
    given: {a1: 0xa0dcd4c3b07272dd, s4: -6, s6: 0xfffffffc0000051c, memory: {0x504: d92250f1}}
    run: sw a1, [s6, s4.uw<<2]
    expect: {memory: {0x504: dd7272b0}}
  - name: the fields of sw t#2, [a5, sp<<2]
    given: {sp: 2, a5: 0x948, t: [24, 0x25501d72a594aac9], memory: {0x950: afb72bc7}}
    run: sw t#2, [a5, sp<<2]
    expect: {memory: {0x950: c9aa94a5}}
  - name: the fields of sw t#1, [a6, u#2.neg<<2]
    given: {a6: 0x4bc, t: [0xe33c66e6eb94ec60], u: [28, 13], memory: {0x488: dd957bcf}}
    run: sw t#1, [a6, u#2.neg<<2]
    expect: {memory: {0x488: 60ec94eb}}
  - name: the fields of sw x2, [t#3, a6.sw<<2]
    given: {a6: -1, x2: 0x3d8fd2918678fd23, t: [24, 25, 0x44c], memory: {0x448: 37fc3734}}
    run: sw x2, [t#3, a6.sw<<2]
    expect: {memory: {0x448: 23fd7886}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xd1f5ae5079eb837f, a1: 0x8d8, a2: -4, memory: {0x8c8: 8deb5a39}}
  cases:
  - name: bit 1 inverted
    run: 0x1041a04b
  - name: bit 2 inverted
    run: 0x1041a04d
  - name: bit 7 inverted
    run: 0x1041a0c9
  - name: bit 8 inverted
    run: 0x1041a149
  - name: bit 9 inverted
    run: 0x1041a249
  - name: bit 10 inverted
    run: 0x1041a449
  - name: bit 11 inverted
    run: 0x1041a849
