id: PTO-AVS-SCALAR-SDI-DECODE-001
summary: "SDI: encoding"
instruction: SDI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of sdi a4, [s5, -0x5a8]
    given: {a4: 0xe6c87677b5839203, s5: 0x37e0, memory: {0xaa0: 63d22d1f2390710a}}
    run: sdi a4, [s5, -0x5a8]
    expect: {memory: {0xaa0: 039283b57776c8e6}}
  - name: the fields of sdi u#2, [a2, 0x16d]
    given: {a2: 0xfffffffffffffe58, u: [28, 0xd2debe0e25623f26], memory: {0x9c0: 498053b11d173da7}}
    run: sdi u#2, [a2, 0x16d]
    expect: {memory: {0x9c0: 263f62250ebeded2}}
  - name: the fields of sdi t#1, [a7, -0x280]
    given: {a7: 0x1cf8, t: [0x4d4f2846db9bbf27], memory: {0x8f8: b9dafcc934f6b00e}}
    run: sdi t#1, [a7, -0x280]
    expect: {memory: {0x8f8: 27bf9bdb46284f4d}}
  - name: the fields of sdi s0, [s7, 0x40e]
    given: {s0: 0x660c45ea0119b89c, s7: 0xffffffffffffe5b8, memory: {0x628: 79656b9d51c21bca}}
    run: sdi s0, [s7, 0x40e]
    expect: {memory: {0x628: 9cb81901ea450c66}}
  - name: the fields of sdi s5, [s4, 0x645]
    given: {s4: 0xffffffffffffd448, s5: 0xcb2563bf4e94ab16, memory: {0x670: 6bc6ab476da038ef}}
    run: sdi s5, [s4, 0x645]
    expect: {memory: {0x670: 16ab944ebf6325cb}}
  - name: the fields of sdi a2, [s6, -0x54d]
    given: {a2: 0x8f8f8b4eec8b8c4d, s6: 0x2fc8, memory: {0x560: a398d44f6dd010f8}}
    run: sdi a2, [s6, -0x54d]
    expect: {memory: {0x560: 4d8c8bec4e8b8f8f}}
  - name: the fields of sdi a1, [s3, 0x1b2]
    given: {a1: 0x62a247bbdf0ef3e7, s3: 0xfffffffffffffad8, memory: {0x868: 1b31bafca4a34308}}
    run: sdi a1, [s3, 0x1b2]
    expect: {memory: {0x868: e7f30edfbb47a262}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x9002ff30451ccea0, a1: 0xa20, memory: {0xa10: fb89d9810e268d21}}
  cases:
  - name: bit 1 inverted
    run: 0xfc313fdb
  - name: bit 2 inverted
    run: 0xfc313fdd
  - name: bit 3 inverted
    run: 0xfc313fd1
  - name: bit 4 inverted
    run: 0xfc313fc9
  - name: bit 5 inverted
    run: 0xfc313ff9
