id: PTO-AVS-SCALAR-SHI-U-DECODE-001
summary: The fixed bits and the fields of SHI.U
instruction: SHI.U
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {t: [0x308ece43420863a4, 25, 26, 0x62e], memory: {0x69c: 0d47}}
    run: shi.u t#1, [t#4, 110]
    expect: {memory: {0x69c: a463}}
  - name: pattern 2
    given: {a1: 0xbe3ae08334fb81a6, a3: 0xf49, memory: {0x7d0: bf9c}}
    run: shi.u a1, [a3, -0x779]
    expect: {memory: {0x7d0: a681}}
  - name: pattern 3
    given: {s1: 0x97e, s2: 0x473dc29000b4e9c5, memory: {0x9ce: dd44}}
    run: shi.u s2, [s1, 80]
    expect: {memory: {0x9ce: c5e9}}
  - name: pattern 4
    given: {a0: 0xec3, a3: 0x73fd893f305e8b0, memory: {0xaae: 870a}}
    run: shi.u a3, [a0, -0x415]
    expect: {memory: {0xaae: b0e8}}
  - name: pattern 5
    given: {a1: 0x1b0, t: [24, 25, 0xd77158a93882071d], memory: {0x840: 71a1}}
    run: shi.u t#3, [a1, 0x690]
    expect: {memory: {0x840: 1d07}}
  - name: pattern 6
    given: {s7: 0xebbf12cbeb26dfff, t: [0x762], memory: {0x496: 7b29}}
    run: shi.u s7, [t#1, -0x2cc]
    expect: {memory: {0x496: ffdf}}
  - name: pattern 7
    given: {a2: 0x237d1c5a15dfd36e, x0: 0x3cf, memory: {0xad8: ef3b}}
    run: shi.u a2, [x0, 0x709]
    expect: {memory: {0xad8: 6ed3}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x5046c18568080314, a1: 0xa1e, memory: {0xa2c: 45b2}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x1c31505b
  - name: bit 2
    run: 0x1c31505d
  - name: bit 3
    run: 0x1c315051
  - name: bit 5
    run: 0x1c315079
  - name: bit 12
    run: 0x1c314059
