id: PTO-AVS-SCALAR-HL-SHI-U-DECODE-001
summary: "HL.SHI.U: encoding"
instruction: HL.SHI.U
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.shi.u u#1, [a7, -0xd9b90]
    given: {a7: 0xda0d6, u: [0xd633319ca31cedb6], memory: {0x546: 29ab}}
    run: hl.shi.u u#1, [a7, -0xd9b90]
    expect: {memory: {0x546: b6ed}}
  - name: the fields of hl.shi.u s3, [s5, 0x8229e]
    given: {s3: 0x1f58ec841a04bfb4, s5: 0xfffffffffff7e3f4, memory: {0x692: 130b}}
    run: hl.shi.u s3, [s5, 0x8229e]
    expect: {memory: {0x692: b4bf}}
  - name: the fields of hl.shi.u sp, [a3, -0x198476]
    given: {sp: 0xc7058ec5da7f4a2c, a3: 0x198bf0, memory: {0x77a: adc5}}
    run: hl.shi.u sp, [a3, -0x198476]
    expect: {memory: {0x77a: 2c4a}}
  - name: the fields of hl.shi.u s5, [s4, 0xd0823]
    given: {s4: 0xfffffffffff30285, s5: 0xe7203deeaa1cdb15, memory: {0xaa8: 0d6b}}
    run: hl.shi.u s5, [s4, 0xd0823]
    expect: {memory: {0xaa8: 15db}}
  - name: the fields of hl.shi.u a1, [u#3, -0x1e69b0]
    given: {a1: 0x220b88e25377fa3a, u: [28, 29, 0x1e7142], memory: {0x792: 4dd8}}
    run: hl.shi.u a1, [u#3, -0x1e69b0]
    expect: {memory: {0x792: 3afa}}
  - name: the fields of hl.shi.u ra, [a0, 0x129da5]
    given: {a0: 0xffffffffffed678b, ra: 0xe467aad6acfb4dcd, memory: {0x530: ed70}}
    run: hl.shi.u ra, [a0, 0x129da5]
    expect: {memory: {0x530: cd4d}}
  - name: the fields of hl.shi.u x1, [s5, 0x1dc14d]
    given: {s5: 0xffffffffffe245c1, x1: 0x71b7274b7a2df890, memory: {0x70e: d3d7}}
    run: hl.shi.u x1, [s5, 0x1dc14d]
    expect: {memory: {0x70e: 90f8}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x97dfbd7476a9137d, a1: 0x57c, memory: {0x570: 4b3d}}
  cases:
  - name: bit 16 inverted
    run: 0xe8315fd8ffce
  - name: bit 17 inverted
    run: 0xe8315fdbffce
  - name: bit 18 inverted
    run: 0xe8315fddffce
  - name: bit 19 inverted
    run: 0xe8315fd1ffce
  - name: bit 20 inverted
    run: 0xe8315fc9ffce
  - name: bit 21 inverted
    run: 0xe8315ff9ffce
  - name: bit 28 inverted
    run: 0xe8314fd9ffce
