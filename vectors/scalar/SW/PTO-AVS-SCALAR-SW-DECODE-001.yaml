id: PTO-AVS-SCALAR-SW-DECODE-001
summary: The fixed bits and the fields of SW
instruction: SW
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a5: 0x3887fdc4a4b4e324, a7: -4, u: [28, 29, 0xab8], memory: {0xaa8: a1d9a00a}}
    run: sw a5, [u#3, a7<<2]
    expect: {memory: {0xaa8: 24e3b4a4}}
  - name: pattern 2
    given: {s5: 0x7fc, s8: -15, x2: 0xb0660ade2c80a8e6, memory: {0x838: 47fc84aa}}
    run: sw x2, [s5, s8.neg<<2]
    expect: {memory: {0x838: e6a8802c}}
  - name: pattern 3
    given: {a3: 0x9e4, a5: 4, a7: 0x8870679c71e1ab5f, memory: {0x9d4: 65e3dcf9}}
    run: sw a7, [a3, a5.neg<<2]
    expect: {memory: {0x9d4: 5fabe171}}
  - name: pattern 4
    given: {a7: 0xfffffffc00000970, x0: 0x63337bb529df81af, u: [-5], memory: {0x95c: 01ac1c61}}
    run: sw x0, [a7, u#1.uw<<2]
    expect: {memory: {0x95c: af81df29}}
  - name: pattern 5
    given: {a0: 0x7cc, s0: 0xec87562e7517aaa4, u: [8], memory: {0x7ec: 73418b43}}
    run: sw s0, [a0, u#1.sw<<2]
    expect: {memory: {0x7ec: a4aa1775}}
  - name: pattern 6
    given: {a0: 1, t: [0xb86d5cd7ccc936d], u: [28, 29, 30, 0x738], memory: {0x73c: db0a4c14}}
    run: sw t#1, [u#4, a0<<2]
    expect: {memory: {0x73c: 6d93cc7c}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xff98df30df199375, a1: 0x4b0, a2: -11, memory: {0x484: 93152bb4}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x1041a04b
  - name: bit 2
    run: 0x1041a04d
  - name: bit 7
    run: 0x1041a0c9
  - name: bit 8
    run: 0x1041a149
  - name: bit 9
    run: 0x1041a249
  - name: bit 10
    run: 0x1041a449
  - name: bit 11
    run: 0x1041a849
