id: PTO-AVS-SCALAR-MULU-DECODE-001
summary: "MULU: encoding"
instruction: MULU
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of mulu a3, x2, ->ra
    given: {a3: 0x493d7e6292dffba, ra: -91, x2: 0x2802c9bfbcdec467}
    run: mulu a3, x2, ->ra
    expect: {ra: 0x2f2c689824984bd6}
  - name: the fields of mulu x2, a1, ->s1
    given: {a1: 0x1e7dfafa29615695, s1: -91, x2: 0xacb7042853cb3ee8}
    run: mulu x2, a1, ->s1
    expect: {s1: 0x41d043450a558d08}
  - name: the fields of mulu u#4, a2, ->s6
    given: {a2: 0xc353b819339df2bd, s6: -91, u: [28, 29, 30, 0x43abe79a74a98e77]}
    run: mulu u#4, a2, ->s6
    expect: {s6: 0x5e5ac44d7dd5abdb}
  - name: the fields of mulu s0, t#4, ->a3
    given: {a3: -91, s0: 0xa8b315468446507d, t: [24, 25, 26, 0x9e7715358e8f3be8]}
    run: mulu s0, t#4, ->a3
    expect: {a3: 0xdf3957316018c048}
  - name: the fields of mulu s5, a6, ->t
    given: {a6: 0x76f3d4069e326709, s5: 0x4c57ee3fdb0bdd3d}
    run: mulu s5, a6, ->t
    expect: {t: [0x1601dfab55585225]}
  - name: the fields of mulu a6, u#2, ->s7
    given: {a6: 0xa797fb063e0c13ed, s7: -91, u: [28, 0xdff9d70f22431d3d]}
    run: mulu a6, u#2, ->s7
    expect: {s7: 0x497c9335d8299879}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x7dcf6a4a7142b456, a1: 0x51c39aeff33c79dc, a2: -91}
  cases:
  - name: bit 14 inverted
    run: 0x00315247
  - name: bit 25 inverted
    run: 0x02311247
  - name: bit 26 inverted
    run: 0x04311247
  - name: bit 27 inverted
    run: 0x08311247
  - name: bit 28 inverted
    run: 0x10311247
  - name: bit 29 inverted
    run: 0x20311247
  - name: bit 30 inverted
    run: 0x40311247
  - name: bit 31 inverted
    run: 0x80311247
