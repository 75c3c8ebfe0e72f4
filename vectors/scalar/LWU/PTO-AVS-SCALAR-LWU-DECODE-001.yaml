id: PTO-AVS-SCALAR-LWU-DECODE-001
summary: "LWU: encoding"
instruction: LWU
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of lwu [t#1, u#1.uw<<29], ->a4
    given: {a4: -91, t: [0xe000000180000958], u: [-12], memory: {0x958: 8f90f195}}
    run: lwu [t#1, u#1.uw<<29], ->a4
    expect: {a4: 0x95f1908f}
  - name: the fields of lwu [a1, a5<<4], ->discard26
    given: {a1: 0x554, a5: -7, memory: {0x4e4: 7d17976a}}
    run: lwu [a1, a5<<4], ->discard26
    expect: {}
  - name: the fields of lwu [s3, a0.uw<<21], ->sp
    given: {sp: -91, a0: -6, s3: 0xffe0000000c00530, memory: {0x530: a1d4bfcd}}
    run: lwu [s3, a0.uw<<21], ->sp
    expect: {sp: 0xcdbfd4a1}
  - name: the fields of lwu [a0, a7.neg<<10], ->x3
    given: {a0: 0xabc, a7: 1, x3: -91, memory: {0x6bc: 9dcc4486}}
    run: lwu [a0, a7.neg<<10], ->x3
    expect: {x3: 0x8644cc9d}
  - name: the fields of lwu [x0, s7.sw<<24], ->a6
    given: {a6: -91, s7: -13, x0: 0xd000964, memory: {0x964: a3a2a61e}}
    run: lwu [x0, s7.sw<<24], ->a6
    expect: {a6: 0x1ea6a2a3}
  - name: the fields of lwu [s6, s2<<3], ->a7
    given: {a7: -91, s2: -11, s6: 0x4d0, memory: {0x478: b5096e90}}
    run: lwu [s6, s2<<3], ->a7
    expect: {a7: 0x906e09b5}
  - name: the fields of lwu [s2, s5.sw<<2], ->x0
    given: {s2: 0x740, s5: 4, x0: -91, memory: {0x750: 5dd78ace}}
    run: lwu [s2, s5.sw<<2], ->x0
    expect: {x0: 0xce8ad75d}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x87d, a1: -13, a2: -91, memory: {0x870: 3fa4ed0b}}
  cases:
  - name: bit 2 inverted
    run: 0x0031620d
  - name: bit 3 inverted
    run: 0x00316201
  - name: bit 6 inverted
    run: 0x00316249
