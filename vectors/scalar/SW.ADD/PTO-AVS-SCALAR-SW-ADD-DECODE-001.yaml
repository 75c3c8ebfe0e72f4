id: PTO-AVS-SCALAR-SW-ADD-DECODE-001
summary: The fixed bits and the fields of SW.ADD
instruction: SW.ADD
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s2: 0x483f6bfa267a1678, u: [28, 0x4e4], memory: {0x4e4: 267d2176}}
    run: sw.add [u#2], s2
    expect: {memory: {0x4e4: 9e939b9c}}
  - name: pattern 2
    given: {a1: 0x82c, s6: 0xb42bca6f90e22d8d, memory: {0x82c: ad801817}}
    run: sw.add.rlf [a1], s6
    expect: {memory: {0x82c: 3aaefaa7}}
  - name: pattern 3
    given: {s1: 0xc320d531ef4b244e, s7: 0x784, memory: {0x784: a2eb1dfe}}
    run: sw.add.rl [s7], s1
    expect: {memory: {0x784: f00f69ed}}
  - name: pattern 4
    given: {s7: 0x2106da8605c9906f, t: [24, 25, 26, 0x620], memory: {0x620: 18972528}}
    run: sw.add.f [t#4], s7
    expect: {memory: {0x620: 8727ef2d}}
  - name: pattern 5
    given: {a5: 0xc20722794802208d, s1: 0x8f0, memory: {0x8f0: 5190ac2b}}
    run: sw.add.rlf [s1], a5
    expect: {memory: {0x8f0: deb0ae73}}
  - name: pattern 6
    given: {a2: 0x580, t: [24, 25, 0x6751eb83d828b488], memory: {0x580: d6be221c}}
    run: sw.add [a2], t#3
    expect: {memory: {0x580: 5e734bf4}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x5b0, a1: 0xbf1075438eb278b9, memory: {0x5b0: 65454951}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x02313003
  - name: bit 5
    run: 0x0231302b
  - name: bit 7
    run: 0x0231308b
  - name: bit 8
    run: 0x0231310b
  - name: bit 9
    run: 0x0231320b
  - name: bit 10
    run: 0x0231340b
  - name: bit 11
    run: 0x0231380b
  - name: bit 14
    run: 0x0231700b
  - name: bit 26
    run: 0x0631300b
  - name: bit 31
    run: 0x8231300b
