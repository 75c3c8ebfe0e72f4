id: PTO-AVS-SCALAR-MAXU-DECODE-001
summary: "MAXU: encoding"
instruction: MAXU
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of maxu u#3, s2, ->a6
    given: {a6: -91, s2: 0xf794e0e01c0d5f57, u: [28, 29, 0x6a4ba53fb8c6fe62]}
    run: maxu u#3, s2, ->a6
    expect: {a6: 0xf794e0e01c0d5f57}
  - name: the fields of maxu t#1, a5, ->s8
    given: {a5: 0x4e74759d23b04422, s8: -91, t: [0x27b3107f498388a6]}
    run: maxu t#1, a5, ->s8
    expect: {s8: 0x4e74759d23b04422}
  - name: the fields of maxu sp, x2, ->s1
    given: {sp: 0x3a3b3e670a50736, s1: -91, x2: 0x523762cceba888d9}
    run: maxu sp, x2, ->s1
    expect: {s1: 0x523762cceba888d9}
  - name: the fields of maxu s2, ra, ->u
    given: {ra: 0x2a51457054b9be14, s2: 0x4079fb6533b62482}
    run: maxu s2, ra, ->u
    expect: {u: [0x4079fb6533b62482]}
  - name: the fields of maxu s8, t#1, ->s6
    given: {s6: -91, s8: 0x64840bb6684cccd4, t: [0xe3f13fee0d1be8c]}
    run: maxu s8, t#1, ->s6
    expect: {s6: 0x64840bb6684cccd4}
  - name: the fields of maxu a4, s6, ->a5
    given: {a4: 0x55aecf056583a637, a5: -91, s6: 0x138a58c7002e26f}
    run: maxu a4, s6, ->a5
    expect: {a5: 0x55aecf056583a637}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x9788ba02a9f6000f, a1: 0x3c93757784efe33f, a2: -91}
  cases:
  - name: bit 1 inverted
    run: 0x08314259
  - name: bit 3 inverted
    run: 0x08314253
  - name: bit 5 inverted
    run: 0x0831427b
  - name: bit 6 inverted
    run: 0x0831421b
  - name: bit 13 inverted
    run: 0x0831625b
  - name: bit 25 inverted
    run: 0x0a31425b
  - name: bit 26 inverted
    run: 0x0c31425b
  - name: bit 28 inverted
    run: 0x1831425b
  - name: bit 29 inverted
    run: 0x2831425b
  - name: bit 30 inverted
    run: 0x4831425b
  - name: bit 31 inverted
    run: 0x8831425b
