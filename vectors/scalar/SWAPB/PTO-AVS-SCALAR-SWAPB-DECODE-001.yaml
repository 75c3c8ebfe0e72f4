id: PTO-AVS-SCALAR-SWAPB-DECODE-001
summary: "SWAPB: encoding"
instruction: SWAPB
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of swapb.aqrlf [a6], u#2, ->a6
    given: {a6: 0x8fe, u: [28, 0xa694d2738dac6d42], memory: {0x8fe: d1}}
    run: swapb.aqrlf [a6], u#2, ->a6
    expect: {a6: 0xd1, memory: {0x8fe: 42}}
  - name: the fields of swapb.aqf [s8], ra, ->s1
    given: {ra: 0x6197b722e5c1ac0e, s1: -91, s8: 0x556, memory: {0x556: 31}}
    run: swapb.aqf [s8], ra, ->s1
    expect: {s1: 49, memory: {0x556: 0e}}
  - name: the fields of swapb.rlf [u#2], a0, ->a1
    given: {a0: 0x2bd03f5f30d7e4a8, a1: -91, u: [28, 0x7dd], memory: {0x7dd: 03}}
    run: swapb.rlf [u#2], a0, ->a1
    expect: {a1: 3, memory: {0x7dd: a8}}
  - name: the fields of swapb [a0], s4, ->s8
    given: {a0: 0x896, s4: 0x3e8681719f5e4439, s8: -91, memory: {0x896: 62}}
    run: swapb [a0], s4, ->s8
    expect: {s8: 98, memory: {0x896: 39}}
  - name: the fields of swapb [u#1], s6, ->u
    given: {s6: 0x9ba37ca683ed7fc, u: [0x66f], memory: {0x66f: 22}}
    run: swapb [u#1], s6, ->u
    expect: {u: [34, 0x66f], memory: {0x66f: fc}}
  - name: the fields of swapb.aqrl [a5], x0, ->x1
    given: {a5: 0x77b, x0: 0xc636b906f9696603, x1: -91, memory: {0x77b: a2}}
    run: swapb.aqrl [a5], x0, ->x1
    expect: {x1: 0xa2, memory: {0x77b: 03}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x57a, a1: 0x78022344e3a860df, a2: -91, memory: {0x57a: ca}}
  cases:
  - name: bit 3 inverted
    run: 0x00316203
  - name: bit 4 inverted
    run: 0x0031621b
  - name: bit 5 inverted
    run: 0x0031622b
  - name: bit 12 inverted
    run: 0x0031720b
  - name: bit 30 inverted
    run: 0x4031620b
  - name: bit 31 inverted
    run: 0x8031620b
