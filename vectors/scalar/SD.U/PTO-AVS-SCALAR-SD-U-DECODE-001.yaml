id: PTO-AVS-SCALAR-SD-U-DECODE-001
summary: "SD.U: encoding"
instruction: SD.U
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of sd.u t#2, [s5, t#4.uw]
    given: {s5: 0xffffffff000009c0, t: [24, 0x88b69f26d67c4cf2, 26, -8], memory: {0x9b8: ffa749db888a9fce}}
    run: sd.u t#2, [s5, t#4.uw]
    expect: {memory: {0x9b8: f24c7cd6269fb688}}
  - name: the fields of sd.u a1, [x3, a5.sw]
    given: {a1: 0xb60f3e6b625e0fc, a5: -10, x3: 0x9a2, memory: {0x998: 17508d53e8f85238}}
    run: sd.u a1, [x3, a5.sw]
    expect: {memory: {0x998: fce025b6e6f3600b}}
  - name: the fields of sd.u s3, [x0, s5.sw]
    given: {s3: 0x15a8e6aed4f86a95, s5: 7, x0: 0xa21, memory: {0xa28: bbcf9f236e43b577}}
    run: sd.u s3, [x0, s5.sw]
    expect: {memory: {0xa28: 956af8d4aee6a815}}
  - name: the fields of sd.u x0, [s3, s2]
    given: {s2: -11, s3: 0x603, x0: 0x7a31cea06ddc83cc, memory: {0x5f8: e3bc9032f6a23849}}
    run: sd.u x0, [s3, s2]
    expect: {memory: {0x5f8: cc83dc6da0ce317a}}
  - name: the fields of sd.u a6, [a7, s3.neg]
    given: {a6: 0xff300ddbe6bcd216, a7: 0x6c3, s3: -13, memory: {0x6d0: 91fe008063bf9e77}}
    run: sd.u a6, [a7, s3.neg]
    expect: {memory: {0x6d0: 16d2bce6db0d30ff}}
  - name: the fields of sd.u x3, [s0, s5.uw]
    given: {s0: 0xffffffff00000669, s5: -9, x3: 0x3e140ba998606b3e, memory: {0x660: 8d95115817ad5fd2}}
    run: sd.u x3, [s0, s5.uw]
    expect: {memory: {0x660: 3e6b6098a90b143e}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x1b10b52d539b38fb, a1: 0x8ec, a2: 4, memory: {0x8f0: eb8dc9f3af203d5c}}
  cases:
  - name: bit 2 inverted
    run: 0x1041f04d
  - name: bit 3 inverted
    run: 0x1041f041
  - name: bit 5 inverted
    run: 0x1041f069
  - name: bit 7 inverted
    run: 0x1041f0c9
  - name: bit 8 inverted
    run: 0x1041f149
  - name: bit 9 inverted
    run: 0x1041f249
  - name: bit 10 inverted
    run: 0x1041f449
  - name: bit 11 inverted
    run: 0x1041f849
