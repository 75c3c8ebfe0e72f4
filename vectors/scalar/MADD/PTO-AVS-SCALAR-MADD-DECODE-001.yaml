id: PTO-AVS-SCALAR-MADD-DECODE-001
summary: "MADD: encoding"
instruction: MADD
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of madd x0, t#3, sp, ->s4
    given: {sp: 0xe7f78167b2cedf68, s4: -91, x0: 0xfd084a4c2d577055, t: [24, 25, 0x89bbf75bbf122558]}
    run: madd x0, t#3, sp, ->s4
    expect: {s4: 0x2b4b6c513d13c5a0}
  - name: the fields of madd x1, s2, t#3, ->a6
    given: {a6: -91, s2: 0x59a440063f91522e, x1: 0x212cd2a54e931164, t: [24, 25, 0x2af900bd2dffde68]}
    run: madd x1, s2, t#3, ->a6
    expect: {a6: 0xfe52e888dda30660}
  - name: the fields of madd a5, x2, s2, ->s5
    given: {a5: 0x98957765a44bcc92, s2: 0xd1e25b65f13bb5e1, s5: -91, x2: 0x76547d340e9882e9}
    run: madd a5, x2, s2, ->s5
    expect: {s5: 0xda142e306acb0ac3}
  - name: the fields of madd s0, a7, a5, ->a3
    given: {a3: -91, a5: 0x5fd2bebdbf7257c5, a7: 0x46f7b02b50ad49e5, s0: 0xd0de02f37584910e}
    run: madd s0, a7, a5, ->a3
    expect: {a3: 0x4202a44d12db174b}
  - name: the fields of madd a6, a4, x2, ->u
    given: {a4: 0x35fbde94e681fe56, a6: 0xb08d102cae8a2d33, x2: 0x553977deb31c3b1d}
    run: madd a6, a4, x2, ->u
    expect: {u: [0x8112afc70713043f]}
  - name: the fields of madd t#3, s6, t#1, ->s8
    given: {s6: 0xbd0d8aa0b2e660a3, s8: -91, t: [0x1671cf187d49da27, 25, 0x32666a0229db8cd5]}
    run: madd t#3, s6, t#1, ->s8
    expect: {s8: 0x3f6838781a4265c6}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xbd17fc7353693026, a1: 0x9e06a9d0030b9540, a2: 0xb3e14fb82ec1933, a3: -91}
  cases:
  - name: bit 1 inverted
    run: 0x203162c5
  - name: bit 2 inverted
    run: 0x203162c3
  - name: bit 4 inverted
    run: 0x203162d7
  - name: bit 13 inverted
    run: 0x203142c7
  - name: bit 14 inverted
    run: 0x203122c7
  - name: bit 25 inverted
    run: 0x223162c7
  - name: bit 26 inverted
    run: 0x243162c7
