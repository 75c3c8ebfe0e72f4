id: PTO-AVS-SCALAR-SRA-DECODE-001
summary: "SRA: encoding"
instruction: SRA
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of sra s8, u#1, ->a0
    given: {a0: -91, s8: 0xcd9ede2f51e1eeb6, u: [0xd2051dfdd4f9b43b]}
    run: sra s8, u#1, ->a0
    expect: {a0: -7}
  - name: the fields of sra s2, u#2, ->s6
    given: {s2: 0x2f69bb76a02ad5ed, s6: -91, u: [28, 0xd7bee0e8cf576374]}
    run: sra s2, u#2, ->s6
    expect: {s6: 0x2f6}
  - name: the fields of sra a4, s7, ->a7
    given: {a4: 0x5e167a7b7d7025b4, a7: -91, s7: 0xd4d6b1bc7e398b30}
    run: sra a4, s7, ->a7
    expect: {a7: 0x5e16}
  - name: the fields of sra t#3, a7, ->s1
    given: {a7: 0xe8562c569bfce6ae, s1: -91, t: [24, 25, 0x8e251c6aaa11d834]}
    run: sra t#3, a7, ->s1
    expect: {s1: 0xfffffffffffe3894}
  - name: the fields of sra u#1, a4, ->u
    given: {a4: 0xc731f840f7f0e33f, u: [0x9d10a4ce9e90c769]}
    run: sra u#1, a4, ->u
    expect: {u: [-1, 0x9d10a4ce9e90c769]}
  - name: the fields of sra sp, a1, ->x3
    given: {sp: 0xfb1b60b597eac1e6, a1: 0x5109b79dda384c96, x3: -91}
    run: sra sp, a1, ->x3
    expect: {x3: 0xffffffec6d82d65f}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xc7903c0f466369bc, a1: 0xe7322d134ea6c91f, a2: -91}
  cases:
  - name: bit 2 inverted
    run: 0x00316201
  - name: bit 3 inverted
    run: 0x0031620d
  - name: bit 25 inverted
    run: 0x02316205
  - name: bit 26 inverted
    run: 0x04316205
  - name: bit 27 inverted
    run: 0x08316205
  - name: bit 28 inverted
    run: 0x10316205
  - name: bit 29 inverted
    run: 0x20316205
  - name: bit 30 inverted
    run: 0x40316205
  - name: bit 31 inverted
    run: 0x80316205
