id: PTO-AVS-SCALAR-SHI-DECODE-001
summary: "SHI: encoding"
instruction: SHI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of shi s5, [a4, 0x3d9]
    given: {a4: 0xfffffffffffffe12, s5: 0x84ac2bc0609cf11d, memory: {0x5c4: 99fe}}
    run: shi s5, [a4, 0x3d9]
    expect: {memory: {0x5c4: 1df1}}
  - name: the fields of shi s3, [sp, -0x72a]
    given: {sp: 0x1758, s3: 0x8aeb80e03cbb2d9d, memory: {0x904: 739c}}
    run: shi s3, [sp, -0x72a]
    expect: {memory: {0x904: 9d2d}}
  - name: the fields of shi a3, [s2, 0x684]
    given: {a3: 0x3c573d73b4739402, s2: 0xfffffffffffffc38, memory: {0x940: d57d}}
    run: shi a3, [s2, 0x684]
    expect: {memory: {0x940: 0294}}
  - name: the fields of shi a0, [t#3, 0x723]
    given: {a0: 0x71eadf05e605822e, t: [24, 25, 0xfffffffffffff73a], memory: {0x580: 67f4}}
    run: shi a0, [t#3, 0x723]
    expect: {memory: {0x580: 2e82}}
  - name: the fields of shi t#2, [t#4, -0x7d0]
    given: {t: [24, 0xeb4c6cea9147837c, 26, 0x1888], memory: {0x8e8: 8d6e}}
    run: shi t#2, [t#4, -0x7d0]
    expect: {memory: {0x8e8: 7c83}}
  - name: the fields of shi a5, [a2, -0x397]
    given: {a2: 0x1032, a5: 0x27849d5eba6a6c40, memory: {0x904: 9558}}
    run: shi a5, [a2, -0x397]
    expect: {memory: {0x904: 406c}}
  - name: the fields of shi t#1, [s5, 0x10e]
    given: {s5: 0x308, t: [0x76c8d9c5cc49cb14], memory: {0x524: f544}}
    run: shi t#1, [s5, 0x10e]
    expect: {memory: {0x524: 14cb}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x74d6523995adecca, a1: 0x828, memory: {0x810: 695e}}
  cases:
  - name: bit 1 inverted
    run: 0xe8311fdb
  - name: bit 2 inverted
    run: 0xe8311fdd
  - name: bit 3 inverted
    run: 0xe8311fd1
  - name: bit 4 inverted
    run: 0xe8311fc9
  - name: bit 5 inverted
    run: 0xe8311ff9
