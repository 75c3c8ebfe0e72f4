id: PTO-AVS-SCALAR-SD-UMIN-DECODE-001
summary: The fixed bits and the fields of SD.UMIN
instruction: SD.UMIN
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {t: [0x818], u: [28, 0x412b15fb3f8cd224], memory: {0x818: 2b6d6518cdad9953}}
    run: sd.umin.rlf [t#1], u#2
    expect: {memory: {0x818: 24d28c3ffb152b41}}
  - name: pattern 2
    given: {a1: 0x4f9d22fcc61c914d, a7: 0x4e0, memory: {0x4e0: 0f89cd4dce27dd73}}
    run: sd.umin.f [a7], a1
    expect: {memory: {0x4e0: 4d911cc6fc229d4f}}
  - name: pattern 3
    given: {a4: 0x4c0aba0495548f31, u: [28, 0x880], memory: {0x880: 58fae60fa7a56252}}
    run: sd.umin [u#2], a4
    expect: {memory: {0x880: 318f549504ba0a4c}}
  - name: pattern 4
    given: {a4: 0x558, s2: 0x4f43523d57e07512, memory: {0x558: 9047150a0823b974}}
    run: sd.umin.rl [a4], s2
    expect: {memory: {0x558: 1275e0573d52434f}}
  - name: pattern 5
    given: {a1: 0x760, s5: 0x6525d1176f9534a3, memory: {0x760: 7d4b8b72f2288677}}
    run: sd.umin.rl [a1], s5
    expect: {memory: {0x760: a334956f17d12565}}
  - name: pattern 6
    given: {x2: 0x550, t: [24, 25, 0x53eb7e3bde4bf9b4], memory: {0x550: b77e49e5cc3a0b7d}}
    run: sd.umin.f [x2], t#3
    expect: {memory: {0x550: b4f94bde3b7eeb53}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x4c8, a1: 0x66fb063ab31872cd, memory: {0x4c8: a1141d699bd14870}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x78315003
  - name: bit 4
    run: 0x7831501b
  - name: bit 5
    run: 0x7831502b
  - name: bit 7
    run: 0x7831508b
  - name: bit 8
    run: 0x7831510b
  - name: bit 9
    run: 0x7831520b
  - name: bit 10
    run: 0x7831540b
  - name: bit 11
    run: 0x7831580b
  - name: bit 13
    run: 0x7831700b
  - name: bit 14
    run: 0x7831100b
  - name: bit 26
    run: 0x7c31500b
  - name: bit 31
    run: 0xf831500b
